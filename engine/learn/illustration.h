#pragma once
// Not part of the stable interface.

#include "engine/game/example.h"
#include "engine/learn/skill.h"

namespace sowstone {

/// A simple position in which South's move shows one thing and little else.
struct Illustration {
    State position;
    Move move;
};

/// Found by playing, so it is right under any house rules, and the same on every run. Where it can, it leaves
/// other moves that do not show the skill. Nothing if the rules allow no such move.
[[nodiscard]] std::optional<Illustration> illustrate(const Variant& rules, Skill skill);

/// As `findExample` has it, for a game whose sowing is that of its `base`.
[[nodiscard]] std::optional<Illustration> illustrate(const Variant& rules, Feature feature);

} // namespace sowstone
