#include "engine/search/time_budget.h"

#include <algorithm>

namespace sowstone {

std::chrono::milliseconds timeForMove(const ClockReading& clock)
{
    using namespace std::chrono_literals;
    // A game has no fixed length, so the time is spread as if this many moves were always left.
    constexpr int usualMoves = 40;
    // Even a move made at once costs time, and a long game of Oware has this many.
    constexpr int mostMoves = 200;
    constexpr auto overhead = 4ms;
    // For one late answer: a busy machine, a slow pipe.
    constexpr auto hiccup = 50ms;

    const auto increment = std::max(clock.increment, 0ms);
    const int moves = clock.movesToGo > 0 ? std::min(clock.movesToGo, mostMoves) : mostMoves;
    const auto reserve = hiccup + (moves * std::max(overhead - increment, 0ms));
    const auto usable = std::max(clock.left, reserve) - reserve;
    const auto most = usable - (usable / 4);
    const auto share = std::min(usable / std::min(moves, usualMoves), most);
    return share + std::min(increment, most - share);
}

} // namespace sowstone
