#include "tools/fit/self_play.h"

#include "engine/game/move_summary.h"
#include "engine/machine/margins.h"
#include "engine/search/search.h"
#include "tools/other_stones.h"

#include <array>
#include <ranges>

namespace sowstone::fit {
namespace {

constexpr std::size_t tableBytes = std::size_t{1} << 16U;

/// A search meets far worse positions than good play does, so the samples must hold some too.
constexpr int mostOpeningMoves = 8;
constexpr int movesPerSlip = 10;

/// The lambda of TD(lambda): how much of a target is what happened later, against what the search expected.
constexpr float hindsight = 0.7F;

/// One network serves any number of stones a pit, so where that is a house rule, games start with the usual
/// number or one near it.
constexpr std::array extraStones{0, 0, 0, 2, 2, 1, -1};

struct Turn {
    Position position;
    float expected; ///< the round's final margin for South
    bool slipped;   ///< the move was random, so the rest of the game says nothing about this position
};

float forSouth(const Position& position, float margin)
{
    return position.toMove() == Side::South ? margin : -margin;
}

Sample sampleOf(const Position& board, float toCome)
{
    using detail::Network;
    Sample sample{.ownStones = static_cast<std::uint8_t>(Network::stonesOf(board, board.toMove())),
                  .opponentStones =
                      static_cast<std::uint8_t>(Network::stonesOf(board, opponent(board.toMove()))),
                  .toCome = toCome};
    Network::forEachInput(
        board, [&sample](int input) { sample.inputs.at(sample.count++) = static_cast<std::uint16_t>(input); });
    return sample;
}

/// `game` has just finished the round that `turns` are of.
void addRound(const Game& game, std::span<const Turn> turns, std::vector<Sample>& samples)
{
    const auto [south, north] = summaryOf(game, game.ply() - 1).roundStores;
    auto target = static_cast<float>(
        game.isOver() ? detail::Margins(game.rules()).final(game.position(), Side::South) : south - north);
    for (const auto& [position, expected, slipped] : std::views::reverse(turns)) {
        target = slipped ? expected : expected + (hindsight * (target - expected));
        const float toCome = forSouth(position, target - static_cast<float>(position.margin(Side::South)));
        samples.push_back(sampleOf(position, toCome));
    }
}

/// A move of many relays takes several times as long to play.
int searchDepthOf(const Rules& rules)
{
    return rules.traits().canBeEndless ? 3 : 4;
}

void addGame(const Rules& rules, Searcher& searcher, detail::Random& random, std::vector<Sample>& samples)
{
    Game game(rules);
    std::vector<Turn> turns;
    const auto openingMoves = static_cast<std::size_t>(random.below(mostOpeningMoves + 1));
    while (!game.isOver()) {
        const MoveValue best =
            searcher.search(game, {.depth = searchDepthOf(rules), .seed = random.next()}).moves[0];
        const bool slips = game.ply() < openingMoves || random.below(movesPerSlip) == 0;
        const Move move = slips ? random.oneOf(game.legalMoves()) : best.move;
        turns.push_back({.position = game.position(),
                         .expected = forSouth(game.position(), static_cast<float>(best.score) / scorePerStone),
                         .slipped = move != best.move});
        std::ignore = game.play(move);
        if (game.isOver() || game.position().round != turns.back().position.round) {
            addRound(game, std::exchange(turns, {}), samples);
        }
    }
}

} // namespace

std::vector<Sample> playSelf(const Rules& game, const detail::Network& network, std::size_t count,
                             detail::Random& random)
{
    Searcher searcher(Evaluation(network), Horizon::Selective, tableBytes);
    std::vector<Sample> samples;
    while (samples.size() < count) {
        addGame(withStones(game, game.board().stones + random.oneOf(extraStones)), searcher, random, samples);
    }
    return samples;
}

} // namespace sowstone::fit
