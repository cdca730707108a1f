#pragma once
// What a coach says to a beginner, unasked.

#include "engine/game/game.h"

#include <map>
#include <stop_token>

namespace sowstone {

struct Tip {
    enum class Kind : std::uint8_t {
        None,
        Nudge,   ///< there is something to find
        Show,    ///< it was missed after a nudge, so its move is pointed out
        Found,   ///< the pupil's last move found it, after a nudge
        Unaided, ///< the same, with nothing said
    };
    enum class Idea : std::uint8_t { Capture, ExtraTurn, Defence };

    Kind kind = Kind::None;
    Idea idea = Idea::Capture;
    int stones = 0;             ///< to be captured, or in danger
    std::optional<Move> move{}; ///< the answer to a nudge, or the one that is shown
};

/// The moves of the present position that a short search finds no fault with. A capture is not always one.
[[nodiscard]] std::vector<Move> soundMoves(const Game& game, const std::stop_token& stop = {});
/// Those of a game, by ply.
using SoundMoves = std::map<std::size_t, std::vector<Move>>;

/// The tip for the present position. It follows from the pupil's moves so far: each idea gets a nudge, is shown
/// if that was not enough, and is then left for the pupil to find. One that is ignored is dropped for a while.
/// Only `sound` moves are taught or praised, so nothing is said of a ply that it lacks. `hinted` are the plies
/// at which the pupil had other help.
[[nodiscard]] Tip tipFor(const Game& game, Side pupil, const SoundMoves& sound,
                         std::span<const std::size_t> hinted = {});

} // namespace sowstone
