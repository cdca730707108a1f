#pragma once

#include "engine/rules/position.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace sowstone {

/// What sowing does at the pit that the move was lifted from.
enum class Origin : std::uint8_t {
    SownOnLap,
    Skipped,         ///< for the whole move, through every relay
    TakesFirstStone, ///< unless the stone is alone; also sown on a lap
};

/// What a last stone in an empty pit of the mover's captures.
enum class OwnPitCapture : std::uint8_t {
    None,
    OppositeAndLastStone,  ///< only when there are stones opposite
    EvenWithEmptyOpposite, ///< the last stone, and whatever lies opposite
    OppositeOnly,          ///< the last stone stays
};

/// What a last stone in a pit of the opponent's captures.
enum class OpponentPitCapture : std::uint8_t {
    None,
    TwosAndThrees, ///< with the unbroken run behind it
    Even,
    EvenOrTuzdyk,
};

/// A move that would capture twos and threes until the opponent's row is empty.
enum class GrandSlam : std::uint8_t {
    CapturesNothing,
    Forbidden, ///< unless every legal move is one, and then it captures nothing
};

enum class Ending : std::uint8_t {
    EitherRowEmpty,
    BothRowsEmpty,    ///< until then, a player with an empty row passes
    MajorityOrNoMove, ///< or a repeated position
};

/// Who gets the stones that are still in the pits at the end.
enum class Leftovers : std::uint8_t { Owner, Emptier };

/// A game and its house rules, as plain data. Get one from `games()` or `parseRules()`.
struct Rules {
    std::string_view game; ///< the stable key of a row of `games()`
    int pits = 6;
    int stones = 4;
    bool sowsOwnStore = false;
    bool extraTurn = false; ///< for a last stone in the mover's store
    bool relay = false;
    Origin origin = Origin::SownOnLap;
    OwnPitCapture ownPitCapture = OwnPitCapture::None;
    OpponentPitCapture opponentPitCapture = OpponentPitCapture::None;
    GrandSlam grandSlam = GrandSlam::CapturesNothing;
    bool mustFeed = false;
    Ending ending = Ending::EitherRowEmpty;
    Leftovers leftovers = Leftovers::Owner;
    bool drawnClockwise = false; ///< mirrors the picture only

    [[nodiscard]] bool endsOnRepetition() const { return ending == Ending::MajorityOrNoMove; }
    [[nodiscard]] Position start(Side first = Side::South) const { return Position(pits, stones, first); }

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// Every game under its usual rules, Kalah first.
[[nodiscard]] std::span<const Rules> games();

/// The usual rules of the game with this key, or null.
[[nodiscard]] const Rules* findGame(std::string_view key);

} // namespace sowstone
