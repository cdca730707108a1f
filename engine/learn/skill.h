#pragma once
#include "engine/game/move_summary.h"

namespace sowstone {

/// Something that a move can do, which a lesson asks for or a picture shows.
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
    CaptureLoneStone, ///< with nothing to take beside it
    GrandSlam,        ///< that captures nothing
    ClaimPit,
    Raid,
    OpenTogether,
};

/// As rules files and learning.json have it: `sow-into-store`.
[[nodiscard]] std::string_view nameOf(Skill skill);
[[nodiscard]] std::optional<Skill> findSkill(std::string_view name);

/// A skill, and for `CaptureAtEnd` perhaps the one of `Mechanisms::captures` that is meant.
struct Topic {
    Topic(Skill shown, int rule = -1) : skill(shown), capture(rule) {}

    Skill skill;
    int capture; ///< -1 for none

    friend bool operator==(const Topic&, const Topic&) = default;
};

/// Whether a legal move does that.
[[nodiscard]] bool shows(Topic topic, const Rules& rules, const Position& before, const Move& move);
/// The same of a move that has been played.
[[nodiscard]] bool shows(Topic topic, const Rules& rules, const Position& before, const Move& move,
                         const Events& events, const Position& next);

/// A move with which the side to move captures.
[[nodiscard]] std::optional<Move> capturingMove(const Rules& rules, const Position& position);

} // namespace sowstone
