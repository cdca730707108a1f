#include "tools/fit/self_play.h"

#include "engine/search/search.h"

#include <array>
#include <ranges>

namespace sowstone::fit {
namespace {

constexpr int searchDepth = 4;
constexpr std::size_t tableBytes = std::size_t{1} << 16U;

/// A search meets far worse positions than good play does, so the samples must hold some too.
constexpr int mostOpeningMoves = 8;
constexpr int movesPerSlip = 10;

/// The lambda of TD(lambda): how much of a target is what happened later, against what the search expected.
constexpr float hindsight = 0.7F;

/// One network serves any number of stones a pit, so games start with the usual number or one near it.
constexpr std::array extraStones{0, 0, 0, 2, 2, 1, -1};

struct Step {
    Position position;
    float expected; ///< the final margin for South
    bool slipped;   ///< the move was random, so the rest of the game says nothing about this position
};

float forSouth(const Position& position, float margin)
{
    return position.toMove() == Side::South ? margin : -margin;
}

void addGame(const Rules& rules, Searcher& searcher, detail::Random& random, std::vector<Sample>& samples)
{
    Game game(rules);
    std::vector<Step> steps;
    const auto openingMoves = static_cast<std::size_t>(random.below(mostOpeningMoves + 1));
    while (!game.isOver()) {
        const MoveValue best = searcher.search(game, {.depth = searchDepth, .seed = random.next()}).moves[0];
        const bool slips = game.ply() < openingMoves || random.below(movesPerSlip) == 0;
        const Cell move = slips ? random.oneOf(game.legalMoves()) : best.move;
        steps.push_back({.position = game.position(),
                         .expected = forSouth(game.position(), static_cast<float>(best.score) / scorePerStone),
                         .slipped = move != best.move});
        std::ignore = game.play(move);
    }
    auto target = static_cast<float>(game.position().margin(Side::South));
    for (const Step& step : std::views::reverse(steps)) {
        target = step.slipped ? step.expected : step.expected + (hindsight * (target - step.expected));
        const auto banked = static_cast<float>(step.position.margin(Side::South));
        samples.push_back({.position = step.position, .toCome = forSouth(step.position, target - banked)});
    }
}

} // namespace

std::vector<Sample> playSelf(const Rules& game, Evaluation evaluation, std::size_t count,
                             detail::Random& random)
{
    Searcher searcher(evaluation, Horizon::Selective, tableBytes);
    std::vector<Sample> samples;
    while (samples.size() < count) {
        Rules rules = game;
        rules.stones += extraStones[random.below(extraStones.size())];
        addGame(rules, searcher, random, samples);
    }
    return samples;
}

} // namespace sowstone::fit
