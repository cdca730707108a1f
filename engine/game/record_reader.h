#pragma once

#include "engine/game/record.h"
#include "engine/rules/house_rules.h"
#include "engine/rules/notation.h"

#include <optional>
#include <variant>

namespace sowstone {

inline constexpr std::size_t maxRecordMoves = 100'000;
inline constexpr int maxVariationDepth = 100;

struct RecordError {
    enum class Kind : std::uint8_t {
        NotAMove,
        UnclosedComment,
        UnclosedVariation,
        TooManyMoves,
        VariationsTooDeep,
        WrongLanding,    ///< the move's last stone lands in `landing`, and not where it says
        UnknownNotation, ///< no game is named, and the first move is of neither Toguz nor Oware
        MissingStart,    ///< the moves begin with a later number than 1
    };

    /// A `RulesError` is about the Variant or Rules tag, a `PositionError` about FEN, and a `Refusal` about a
    /// move.
    std::variant<Kind, RulesError, PositionError, Refusal> cause;
    int line = 0;
    std::string text{}; ///< the word at fault
    Cell landing{};
};

/// A place in a text where a game begins.
struct RecordPlace {
    std::size_t offset = 0;
    int line = 1;
    /// Those of the game before, if only the numbering of its moves parts this one from it.
    std::optional<Rules> rules{};
};

/// One game of a text.
struct RecordReading {
    /// After a bad move it holds the game up to there, with the rest as a comment. It is missing only if
    /// the rules or the start cannot be read, or a limit is passed.
    std::optional<Record> record{};
    std::optional<RecordError> error{};
    bool rulesAssumed = false;            ///< the record does not say which game it is
    bool hasTags = false;                 ///< other than a result
    std::optional<int> hiddenMovesLine{}; ///< the first where a `;` made a comment of what looks like moves
    RecordPlace next{};                   ///< where to read on
};

/// Reads the first game at or after `from` in UTF-8 text: OGN, PGN as PlayOK or PlayStrategy write it, a
/// score sheet in digits, Bao as it is printed, or bare moves. Nothing if there is none. Time is linear in the
/// text read. Variations are kept, but not played.
[[nodiscard]] std::optional<RecordReading> readRecord(std::string_view text, const RecordPlace& from = {},
                                                      const Rules& assumed = *findGame("oware"));

} // namespace sowstone
