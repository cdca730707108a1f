#pragma once

#include "engine/learn/skill.h"

namespace sowstone {

/// A simple position in which South's move shows one thing and little else.
struct Example {
    Position position;
    Move move;
};

/// Found by playing, so it is right under any house rules, and the same on every run. Where it can, it leaves
/// other moves that do not show the skill. Nothing if the rules allow no such move.
[[nodiscard]] std::optional<Example> findExample(const Rules& rules, Topic topic);

} // namespace sowstone
