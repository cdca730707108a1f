#include "tools/train/samples.h"

#include "engine/search/deepening.h"
#include "engine/search/tournament_tree.h"
#include "tools/other_stones.h"

#include <cmath>
#include <ranges>

namespace sowstone::train {
namespace {

using detail::Aim;

constexpr std::size_t tableBytes = std::size_t{1} << 17U;

/// A search meets far worse positions than good play does, so the samples must hold some too. But a race for
/// moves lasts dozens of quiet moves, and a slip spoils it, so slips are rare.
constexpr int mostOpeningMoves = 10;
constexpr int movesPerSlip = 30;

/// The lambda of TD(lambda): how much of a target is what happened later, against what the search expected.
constexpr float hindsight = 0.8F;

/// One network serves any number of stones a pit, so one game in this many starts with another.
constexpr int gamesPerHouseRule = 12;
constexpr std::array extraStones{-2, -1, -1, 1, 1, 2, 2, 3};

/// For South.
struct Prospect {
    float margin;
    float result;

    [[nodiscard]] Prospect seenBy(Side side) const
    {
        return side == Side::South ? *this : Prospect{-margin, 1 - result};
    }
    [[nodiscard]] static Prospect ofEnd(int margin)
    {
        return {static_cast<float>(margin), static_cast<float>(std::clamp(margin, -1, 1) + 1) / 2};
    }
};

struct Turn {
    Prospect expected;
    bool slipped; ///< the move was random, so the rest of the game says nothing about this position
};

/// A search ranks by one of the two outputs, and the end of its line has both.
template<TournamentGame Game>
Prospect prospectAfter(sowstone::Game& game, std::span<const Move> line, detail::Forecaster<Game>& forecaster)
{
    const std::size_t ply = game.ply();
    std::ignore = game.playAll(line);
    const auto board = detail::TournamentBoard<Game>::of(game.position());
    game.goTo(ply);
    if (board.isOver()) {
        return Prospect::ofEnd(board.lead()).seenBy(board.toMove());
    }
    const detail::Forecast forecast = forecaster(board);
    const float logOdds = static_cast<float>(forecast.logOdds) / scorePerStone;
    const auto margin = static_cast<float>(inStones(forecast.marginOf(board)));
    return Prospect{margin, 1 / (1 + std::exp(-logOdds))}.seenBy(board.toMove());
}

template<TournamentGame Game>
void addSamples(const sowstone::Game& game, std::span<const Turn> turns, std::vector<Sample<Game>>& samples)
{
    Prospect target = Prospect::ofEnd(game.position().margin(Side::South));
    for (std::size_t ply = turns.size(); ply-- > 0;) {
        const auto& [expected, slipped] = turns[ply];
        const float later = slipped ? 0 : hindsight;
        target = {std::lerp(expected.margin, target.margin, later),
                  std::lerp(expected.result, target.result, later)};
        const auto board = detail::TournamentBoard<Game>::of(game.positionAt(ply));
        const Prospect own = target.seenBy(board.toMove());
        samples.push_back({.inputs = detail::TournamentInputs<Game>::of(board),
                           .toCome = own.margin - static_cast<float>(board.lead()),
                           .result = own.result});
    }
}

} // namespace

template<TournamentGame Game>
std::vector<Sample<Game>> playSelf(detail::TournamentNetwork network, SearchOptions limits, std::size_t count,
                                   detail::Random& random)
{
    detail::SearchTable table(tableBytes);
    detail::Forecaster<Game> forecaster(network);
    std::vector<Sample<Game>> samples;
    while (samples.size() < count) {
        const Rules& usual = *findGame(Game == TournamentGame::Oware ? "oware" : "toguz");
        const Rules rules =
            withStones(usual, usual.board().stones +
                                  (random.below(gamesPerHouseRule) == 0 ? random.oneOf(extraStones) : 0));
        const detail::TournamentTree<Game> tree(network, random.below(2) == 0 ? Aim::Margin : Aim::Result);
        const auto openingMoves = static_cast<std::size_t>(random.below(mostOpeningMoves + 1));
        sowstone::Game game(rules);
        std::vector<Turn> turns;
        while (!game.isOver()) {
            limits.seed = random.next();
            const MoveValue best = searchTree(tree, game, Horizon::Selective, table, limits).moves.front();
            const bool slips = game.ply() < openingMoves || random.below(movesPerSlip) == 0;
            const Move move = slips ? random.oneOf(game.legalMoves()) : best.move;
            turns.push_back({prospectAfter(game, best.line, forecaster), move != best.move});
            std::ignore = game.play(move);
        }
        addSamples(game, turns, samples);
    }
    return samples;
}

template std::vector<Sample<TournamentGame::Oware>> playSelf(detail::TournamentNetwork, SearchOptions,
                                                             std::size_t, detail::Random&);
template std::vector<Sample<TournamentGame::Toguz>> playSelf(detail::TournamentNetwork, SearchOptions,
                                                             std::size_t, detail::Random&);

} // namespace sowstone::train
