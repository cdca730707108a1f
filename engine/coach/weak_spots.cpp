#include "engine/coach/weak_spots.h"

#include "engine/coach/practice.h"

#include <algorithm>
#include <map>

namespace sowstone {
namespace {

/// Each move that the player had a choice in, once for all the games that have it.
std::vector<WeakSpot> choicesIn(const Game& here, std::span<const PlayedLine> lines)
{
    constexpr std::size_t longestLine = 120;
    std::vector<WeakSpot> choices;
    std::map<std::pair<std::uint64_t, std::string>, std::pair<std::size_t, const PlayedLine*>> known;
    for (const PlayedLine& line : lines) {
        Game game = here;
        for (const Move& move : std::span(line.moves).first(std::min(line.moves.size(), longestLine))) {
            if (hasChoice(line.side, game.rules(), game.position())) {
                const auto [entry, isNew] =
                    known.try_emplace({game.position().hash(), toString(move)}, choices.size(), nullptr);
                if (isNew) {
                    const std::span<const Move> way = game.moves().subspan(here.ply());
                    choices.push_back({{way.begin(), way.end()}, {.played = move, .best = move}});
                }
                auto& [index, lastSeenIn] = entry->second;
                choices[index].games += std::exchange(lastSeenIn, &line) != &line ? 1 : 0;
            }
            if (!game.play(move)) {
                break;
            }
        }
    }
    std::ranges::stable_sort(choices, {},
                             [](const WeakSpot& spot) { return std::pair(-spot.games, spot.line.size()); });
    return choices;
}

void keepWorst(std::vector<WeakSpot>& spots, std::size_t count)
{
    std::erase_if(spots, [](const WeakSpot& spot) { return !spot.judgement.isMistake(); });
    std::ranges::stable_sort(spots, std::greater(),
                             [](const WeakSpot& spot) { return spot.games * spot.judgement.chancesLost; });
    spots.resize(std::min(spots.size(), count));
}

} // namespace

std::vector<WeakSpot> weakSpots(Analyst& analyst, const Game& here, std::span<const PlayedLine> lines,
                                const WeakSpotSearch& search)
{
    std::vector<WeakSpot> spots = choicesIn(here, lines);
    spots.resize(std::min(spots.size(), search.positions));
    const auto judgeAll = [&](Effort effort, double doneBefore) {
        for (std::size_t index = 0; index < spots.size() && !search.stop.stop_requested(); ++index) {
            Game game = here;
            std::ignore = game.playAll(spots[index].line);
            Judgement& judged = spots[index].judgement;
            judged = judgementOf(game, analyst.valueMoves(game, effort, search.stop), judged.played);
            if (search.onProgress) {
                search.onProgress(doneBefore +
                                  (0.5 * static_cast<double>(index + 1) / static_cast<double>(spots.size())));
            }
        }
    };
    judgeAll(Effort::glance(), 0);
    keepWorst(spots, 2 * search.wanted);
    judgeAll({.searchNodes = Effort::study().searchNodes, .proofTime = {}}, 0.5);
    keepWorst(spots, search.stop.stop_requested() ? 0 : search.wanted);
    return spots;
}

} // namespace sowstone
