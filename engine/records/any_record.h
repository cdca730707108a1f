#pragma once
// Records of any game; game/record.h and game/record_reader.h say what each part does.
// Not part of the stable interface.

#include "engine/game/record_reader.h"
#include "engine/variants/contest.h"
#include "engine/variants/state_text.h"

namespace sowstone::any {

struct Record {
    Contest game{};
    std::vector<Tag> tags{};
    std::map<std::size_t, std::string> notes{};
    std::optional<State> recordedEnd{};

    [[nodiscard]] std::string_view tag(std::string_view name) const { return valueOf(tags, name); }
    void setTag(std::string_view name, std::string_view value) { setValue(tags, name, value); }

    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] GameResult result() const;
    void setOutcome(const std::optional<Outcome>& ended);
    [[nodiscard]] bool statesResult() const;

    [[nodiscard]] static std::string_view valueOf(const std::vector<Tag>& all, std::string_view name);
    static void setValue(std::vector<Tag>& all, std::string_view name, std::string_view value);
};

[[nodiscard]] std::string toOgn(const Record& record);
[[nodiscard]] std::string toPgn(const Record& record);

struct RecordError {
    using Kind = sowstone::RecordError::Kind;

    std::variant<Kind, RulesError, StateError, Obstacle> cause;
    int line = 0;
    std::string text{};
    Place landing{};
};

struct RecordPlace {
    std::size_t offset = 0;
    int line = 1;
    std::optional<Variant> rules{};
};

struct RecordReading {
    std::optional<Record> record{};
    std::optional<RecordError> error{};
    bool rulesAssumed = false;
    bool hasTags = false;                 ///< other than a result
    std::optional<int> hiddenMovesLine{}; ///< the first where a `;` made a comment of what looks like moves
    RecordPlace next{};
};

/// It also reads Bao as it is printed.
[[nodiscard]] std::optional<RecordReading> readRecord(std::string_view text, RecordPlace from = {},
                                                      const Variant& assumed = *findVariant("oware"));

} // namespace sowstone::any

namespace sowstone::ogn {

using any::Record;
using any::RecordError;
using any::RecordReading;

} // namespace sowstone::ogn
