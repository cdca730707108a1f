#pragma once
// Not part of the stable interface.

#include "engine/variants/recap.h"

namespace sowstone {

/// Something that a move can do, which a lesson asks for or a picture shows. learning.json holds these
/// by number, so new ones go at the end.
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
    CaptureAtEnd, ///< with the move's last stone, in whatever way the game has
    CaptureTwice, ///< on four rows
    MakeFourOnTheWay,
    TakeMandarin,
    EmptyTheirFields, ///< so that they are seeded
    SowLong,
    SlamAndFeed,
    NamuaTakasa,
    NamuaCapture,
    MtajiCapture,
    Safari,
    Takasia,
    Reverse,
    TakeBothEnds,
};

/// Whether a legal move does that.
[[nodiscard]] bool shows(Skill skill, const Variant& rules, const State& before, const Move& move);

/// A move with which the side to move captures.
[[nodiscard]] std::optional<Move> capturingMove(const Variant& rules, const State& position);

} // namespace sowstone
