#include "tools/fit/self_play.h"

#include "engine/search/any_engine.h"
#include "engine/search/state_tree.h"
#include "engine/variants/recap.h"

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
    State position;
    float expected; ///< the round's final margin for South
    bool slipped;   ///< the move was random, so the rest of the game says nothing about this position
};

float forSouth(const State& position, float margin)
{
    return position.toMove() == Side::South ? margin : -margin;
}

template<class Board>
Sample sampleOf(const Board& board, float toCome)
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
void addRound(const Contest& game, std::span<const Turn> turns, std::vector<Sample>& samples)
{
    const auto [south, north] = recapOf(game, game.ply() - 1).roundStores;
    auto target =
        static_cast<float>(game.isOver() ? detail::finalMargin(game.position(), Side::South) : south - north);
    for (const auto& [position, expected, slipped] : std::views::reverse(turns)) {
        target = slipped ? expected : expected + (hindsight * (target - expected));
        const float toCome = forSouth(position, target - static_cast<float>(position.margin(Side::South)));
        samples.push_back(game.rules().isOfFirstFamily() ? sampleOf(position.position(), toCome)
                                                         : sampleOf(position, toCome));
    }
}

/// A move of the other families takes several times as long to play.
int searchDepthOf(const Variant& rules)
{
    return rules.isOfFirstFamily() ? 4 : 3;
}

void addGame(const Variant& rules, any::Searcher& searcher, detail::Random& random,
             std::vector<Sample>& samples)
{
    Contest game(rules);
    std::vector<Turn> turns;
    const auto openingMoves = static_cast<std::size_t>(random.below(mostOpeningMoves + 1));
    while (!game.isOver()) {
        const any::MoveValue best =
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

std::vector<Sample> playSelf(const Variant& game, const detail::Network& network, std::size_t count,
                             detail::Random& random)
{
    any::Searcher searcher(&network, Horizon::Selective, tableBytes);
    std::vector<Sample> samples;
    while (samples.size() < count) {
        Variant rules = game;
        rules.base.stones += findGame(game.game()) != nullptr ? random.oneOf(extraStones) : 0;
        addGame(rules, searcher, random, samples);
    }
    return samples;
}

} // namespace sowstone::fit
