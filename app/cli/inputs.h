#pragma once

#include "app/cli/command.h"
#include "engine/game/game.h"

#include <functional>
#include <limits>

namespace sowstone::cli {

inline constexpr Flags::Range threadRange{1, 256};
inline constexpr Flags::Range seedRange{0, std::numeric_limits<std::int64_t>::max()};

inline constexpr const char* rulesHelp =
    "A game and its house rules, such as kalah:capture=empty,stones=6, or a rules file such as mine.toml";

/// `--rules`.
class RulesInput {
public:
    explicit RulesInput(const char* fallback = "kalah") : m_text(fallback) {}

    void declare(Flags& flags);
    [[nodiscard]] Result<Rules> rules() const;

private:
    std::optional<std::string> m_text;
};

/// `--rules` and `--position`.
class PositionInput : public RulesInput {
public:
    void declare(Flags& flags);

    /// Calls `answer` with a game from the position, or with `--position -` from each line of standard
    /// input as it comes. Stops at the first failure.
    [[nodiscard]] Completion forEach(const std::function<Completion(Game)>& answer) const;

private:
    std::optional<std::string> m_position;
};

} // namespace sowstone::cli
