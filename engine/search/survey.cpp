#include "engine/search/survey.h"

#include "engine/search/random.h"

#include <algorithm>

namespace sowstone {

Survey survey(const Rules& rules, int games, std::uint64_t seed)
{
    constexpr int enoughUnfinished = 20;
    detail::Random random(seed);
    Survey found;
    std::vector<int> lengths;
    while (found.games() < std::max(games, 1) && found.unfinished < enoughUnfinished) {
        Game game(rules);
        while (!game.isOver() && game.ply() < Survey::longestGame) {
            std::ignore = game.play(random.oneOf(game.legalMoves()));
        }
        lengths.push_back(static_cast<int>(game.ply()));
        if (const auto outcome = game.outcome()) {
            found.opener.add(outcome->signFor(Side::South));
        } else {
            ++found.unfinished;
        }
    }
    std::ranges::sort(lengths);
    found.medianMoves = lengths[lengths.size() / 2];
    found.mostMoves = lengths.back();
    return found;
}

} // namespace sowstone
