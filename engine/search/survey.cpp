#include "engine/search/survey.h"

#include "engine/search/random.h"
#include "engine/search/think.h"

#include <algorithm>

namespace sowstone {

Survey survey(const Rules& rules, const SurveyOptions& options)
{
    constexpr int enoughUnfinished = 20;
    detail::Random random(options.seed);
    const auto thinking = [&] {
        ThinkOptions anew;
        anew.seed = random.next();
        anew.stop = options.stop;
        return anew;
    };
    Survey found;
    std::vector<int> lengths;
    while (found.games() < std::max(options.games, 1) && found.unfinished < enoughUnfinished) {
        Game game(rules);
        while (!game.isOver() && game.ply() < Survey::longestGame && !options.stop.stop_requested()) {
            std::ignore = game.play(options.player ? think(game, *options.player, thinking()).move.value()
                                                   : random.oneOf(game.legalMoves()));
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
