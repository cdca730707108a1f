#pragma once

#include "engine/learn/skill.h"

namespace sowstone {

/// The learner is South, and makes one move that `shows` the skill.
struct LessonStep {
    Skill skill;
    std::optional<Position> position; ///< if the file gives one
};

/// The steps that the file of a built-in game lists. With house rules, and in any other game, there are none.
[[nodiscard]] std::vector<LessonStep> listedLesson(const Rules& rules);

} // namespace sowstone
