#pragma once

#include "app/cli/command.h"
#include "engine/variants/contest.h"

#include <functional>
#include <limits>

namespace sowstone::cli {

inline constexpr Flags::Range threadRange{1, 256};
inline constexpr Flags::Range seedRange{0, std::numeric_limits<std::int64_t>::max()};

/// `--rules`.
class RulesInput {
public:
    explicit RulesInput(const char* fallback = "kalah") : m_text(fallback) {}

    void declare(Flags& flags);
    [[nodiscard]] Result<Variant> rules() const;
    /// For the solver, which knows single games of the first family.
    [[nodiscard]] Result<Rules> solvableRules() const;

private:
    std::optional<std::string> m_text;
};

/// `--rules` and `--position`.
class PositionInput : public RulesInput {
public:
    void declare(Flags& flags);

    /// Calls `answer` with a game from the position, or with `--position -` from each line of standard
    /// input as it comes. Stops at the first failure.
    [[nodiscard]] Completion forEach(const std::function<Completion(Contest)>& answer) const;

private:
    std::optional<std::string> m_position;
};

} // namespace sowstone::cli
