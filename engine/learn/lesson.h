#pragma once
#include "engine/learn/skill.h"

namespace sowstone {

/// The learner is South, and makes one move that `shows` the skill.
struct LessonStep {
    Skill skill;
    Position position;
};

/// The lesson that the file of one of `games()` lists. A player's own game has none.
[[nodiscard]] std::vector<LessonStep> lessonFor(const Rules& rules);
/// How many steps that has, which takes no time to say.
[[nodiscard]] int lessonLength(const Rules& rules);

} // namespace sowstone
