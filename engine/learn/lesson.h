#pragma once
// Not part of the stable interface.

#include "engine/learn/skill.h"

namespace sowstone {

/// The learner is South, and makes one move that `shows` the skill.
struct LessonStep {
    Skill skill;
    State position;
};

/// The lesson for one of `variants()`.
[[nodiscard]] std::vector<LessonStep> lessonFor(const Variant& rules);
/// How many steps that has, which takes no time to say.
[[nodiscard]] int lessonLength(const Variant& rules);

} // namespace sowstone
