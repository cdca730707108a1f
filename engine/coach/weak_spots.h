#pragma once
// Where one player goes wrong, over many games.

#include "engine/coach/review.h"

namespace sowstone {

/// How one game went on from a position, and the side that the player had.
struct PlayedLine {
    std::vector<Move> moves;
    Side side;
};

/// A position in which the player has made a mistake.
struct WeakSpot {
    std::vector<Move> line; ///< that leads to it
    Judgement judgement;
    int games = 0; ///< in which they made that move there, however they came to the position
};

struct WeakSpotSearch {
    /// How many positions are looked at: those that the player had most often, and among equals the earliest.
    std::size_t positions = 400;
    std::size_t wanted = 12;
    std::stop_token stop{};
    /// Is called with the share that is done.
    std::function<void(double)> onProgress{};
};

/// The mistakes that cost most winning chances, counted once for each game that has them; the worst first. A
/// glance finds them, and only those that a longer search bears out are kept. `lines` go on from `here`.
[[nodiscard]] std::vector<WeakSpot> weakSpots(Analyst& analyst, const Game& here,
                                              std::span<const PlayedLine> lines,
                                              const WeakSpotSearch& search = {});

} // namespace sowstone
