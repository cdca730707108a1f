#pragma once

// Not part of the stable interface.

#include "engine/rules/rules.h"

#include <optional>
#include <vector>

namespace sowstone {

/// What a step of a lesson asks of a move.
enum class Skill : std::uint8_t {
    SowIntoStore,
    SowAcross, ///< into the opponent's row
    ExtraTurn,
    Relay,
    RelayIntoStore,
    CaptureOpposite,
    CaptureTwoOrThree,
    CaptureRun, ///< more than one pit
    CaptureEven,
    AvoidGrandSlam, ///< and still capture
    ClaimTuzdyk,
    SowIntoTuzdyk,
    Defend, ///< leave the opponent no capture
    Feed,
    ForcePass,
    Win,
};

/// The learner is South, and makes one move.
struct LessonStep {
    Skill skill;
    Position position;
};

/// The lesson for one of `games()`.
[[nodiscard]] std::vector<LessonStep> lessonFor(const Rules& rules);

/// Whether the legal move `pit` does what `step` asks.
[[nodiscard]] bool completes(const Rules& rules, const LessonStep& step, Cell pit);

/// A move with which the side to move captures.
[[nodiscard]] std::optional<Cell> capturingMove(const Rules& rules, const Position& position);

} // namespace sowstone
