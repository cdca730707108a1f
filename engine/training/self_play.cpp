#include "engine/training/self_play.h"

#include "engine/rules/house_rules.h"
#include "engine/search/alpha_beta.h"
#include "engine/search/machine_tree.h"
#include "engine/search/oware_toguz_tree.h"

#include <cmath>

namespace sowstone::detail {

namespace {

constexpr std::size_t selfPlayTableBytes = std::size_t{1} << 17U;
/// Some rules let two players who know nothing yet go on almost for ever.
constexpr std::size_t longestRound = 300;

/// A search meets far worse positions than good play does, so the samples must hold some too. But a race for
/// moves lasts dozens of quiet moves, and a slip spoils it, so slips are rare.
constexpr int mostOpeningMoves = 8;
constexpr int movesPerSlip = 16;

/// The λ of TD(λ): how much of a target is what happened later, against what the search expected.
constexpr float hindsight = 0.7F;
/// What comes a move later counts for this much. Without it, hopes grow without end where play can go round.
constexpr float discount = 0.995F;

float resultOfMargin(int score)
{
    return static_cast<float>(std::clamp(score, -1, 1) + 1) / 2;
}

float logistic(float logOdds)
{
    return 1 / (1 + std::exp(-logOdds));
}

/// What self-play needs of a game beyond its tree: here, of any rules.
class AnyGame {
public:
    using Tree = MachineTree;

    AnyGame(const Rules& rules, const Evaluation& evaluation)
        : m_rules(rules), m_evaluation(evaluation), m_tree(rules, evaluation)
    {
    }

    [[nodiscard]] const Tree& tree(Random& /*random*/) const { return m_tree; }
    [[nodiscard]] static float leadOf(const Position& position)
    {
        return static_cast<float>(position.margin(position.mover));
    }
    [[nodiscard]] std::span<const std::uint16_t> inputsOf(const Position& position)
    {
        return m_evaluation.model()->inputs().of(position, m_room);
    }
    [[nodiscard]] static Prospect prospectOf(const Tree& /*tree*/, const Position& position, Value value,
                                             std::span<const Move> /*line*/)
    {
        const auto logOdds = static_cast<float>(value.score) /
                             static_cast<float>(Model::scorePerLogOdds(position.totalStones()));
        return {static_cast<float>(inStones(value.score)), logistic(logOdds)};
    }
    /// The start of the round after the one that a move ends, if there is one.
    [[nodiscard]] std::optional<Position> nextRound(std::span<const Position> path, const Move& move) const
    {
        const Position next = sowstone::play(m_rules, path.back(), move, nullptr, path);
        return !next.isOver() && next.round != path.back().round ? std::optional(next) : std::nullopt;
    }

private:
    const Rules& m_rules;
    const Evaluation& m_evaluation;
    Tree m_tree;
    PositionInputs::Active m_room{};
};

/// Half of the games of these two are played for the margin and half for the result, and both are learned.
template<OwareToguzGame Kind>
class OwareOrToguz {
public:
    using Tree = OwareToguzTree<Kind>;
    using Board = OwareToguzBoard<Kind>;

    explicit OwareOrToguz(const Network& network) : m_network(network), m_forecaster(network) {}

    [[nodiscard]] Tree tree(Random& random) const
    {
        return {m_network, random.below(2) == 0 ? Aim::Margin : Aim::Result};
    }
    [[nodiscard]] static float leadOf(const Board& board) { return static_cast<float>(board.lead()); }
    [[nodiscard]] std::span<const std::uint16_t> inputsOf(const Board& board)
    {
        return m_room = OwareToguzInputs<Kind>::of(board);
    }
    /// A search ranks by one of the two outputs, and the end of its line has both.
    [[nodiscard]] Prospect prospectOf(const Tree& tree, Board board, Value value, std::span<const Cell> line)
    {
        if (value.proven) {
            const int margin = tree.marginAfter(board, {}, value.score, true);
            return {static_cast<float>(inStones(margin)), resultOfMargin(margin)};
        }
        for (const Cell pit : line) {
            board = Tree::play(board, pit);
        }
        const Forecast forecast = m_forecaster(board);
        const Prospect last{static_cast<float>(inStones(forecast.marginOf(board))),
                            board.isOver() ? resultOfMargin(board.lead())
                                           : logistic(static_cast<float>(forecast.logOdds) / scorePerStone)};
        return line.size() % 2 == 0 ? last : last.reversed();
    }
    [[nodiscard]] static std::optional<Position> nextRound(std::span<const Board> /*path*/, Cell /*move*/)
    {
        return std::nullopt;
    }

private:
    const Network& m_network;
    OwareToguzForecaster<Kind> m_forecaster;
    OwareToguzInputs<Kind>::Active m_room{};
};

template<class Kind>
class RoundPlayer {
    using Tree = Kind::Tree;
    using Board = Tree::Board;
    using TreeMove = Tree::Move;

public:
    RoundPlayer(Kind kind, const SelfPlayOptions& options, Random& random)
        : m_kind(std::move(kind)), m_options(options), m_random(random)
    {
    }

    SelfPlayResult playFrom(std::span<const Position> starts) &&
    {
        std::optional<Position> start;
        do {
            // A game of many rounds is left now and then, since every game has a first round and few a tenth.
            start = playRound(start && m_random.below(4) != 0 ? *start : m_random.oneOf(starts));
        } while (m_samples.size() < m_options.positions && !m_options.isCutShort());
        return {std::move(m_samples), static_cast<int>(m_errors / std::max<std::int64_t>(m_guesses, 1))};
    }

private:
    struct Turn {
        Side mover;
        float lead;
        Prospect expected;
        bool slipped; ///< the move was random, so the rest of the round says nothing about this position
    };

    std::optional<Position> playRound(const Position& start)
    {
        const Tree& tree = m_kind.tree(m_random);
        m_table.beginSearch();
        AlphaBeta walk(tree, std::span(&start, 1), Horizon::Selective, m_table,
                       {.nodes = SearchOptions().nodes, .deadline = {}, .stop = {}});
        const auto openingMoves = static_cast<std::size_t>(m_random.below(mostOpeningMoves + 1));
        m_turns.clear();
        while (true) {
            const Board board = walk.path().back();
            const TreeMove best = search(tree, walk);
            const bool slips = m_turns.size() <= openingMoves || m_random.below(movesPerSlip) == 0;
            const TreeMove move = slips ? randomMove(tree, board) : best;
            m_turns.back().slipped = move != best;
            const Board next = tree.play(board, move);
            const auto ended = next.isOver()                ? tree.guess(next)
                               : tree.mayRecur(board, next) ? tree.repetition(next, walk.path())
                                                            : std::nullopt;
            if (ended) {
                setTargets(next.toMove(), m_kind.prospectOf(tree, next, {.score = *ended}, {}));
                return m_kind.nextRound(walk.path(), move);
            }
            if (m_turns.size() >= longestRound || (m_turns.size() % 16 == 0 && m_options.isCutShort())) {
                setTargets(board.toMove(), m_turns.back().expected);
                return std::nullopt;
            }
            walk.advance(next);
        }
    }

    /// Adds the present position's turn and sample, and returns the best move.
    TreeMove search(const Tree& tree, AlphaBeta<Tree>& walk)
    {
        const Board board = walk.path().back();
        const std::uint64_t lastNode = walk.nodes() + m_options.nodesPerMove;
        auto [value, line] = walk.bestLine(1);
        for (int depth = 2; walk.nodes() < lastNode && !value.proven && depth < SearchOptions::maxDepth;
             ++depth) {
            std::tie(value, line) = walk.bestLine(depth);
        }
        if (!value.proven) {
            constexpr int outlier = 16 * scorePerStone;
            m_errors += std::min(std::abs(value.score - tree.guess(board)), outlier);
            ++m_guesses;
        }
        m_turns.push_back(
            {board.toMove(), m_kind.leadOf(board), m_kind.prospectOf(tree, board, value, line), false});
        m_samples.add({m_kind.inputsOf(board), {}});
        return line.front();
    }

    TreeMove randomMove(const Tree& tree, const Board& board)
    {
        std::vector<TreeMove> moves;
        Board room = board;
        for (Starts starts = tree.startsOf(board); !starts.empty();) {
            tree.anyChild(board, starts.pop(), room, [&moves](const TreeMove& move, const Board& /*child*/) {
                moves.push_back(move);
                return false;
            });
        }
        return m_random.oneOf(moves);
    }

    /// Backwards from the end of the round, which `target` is for `side`.
    void setTargets(Side side, Prospect target)
    {
        int index = m_samples.size();
        for (auto turn = m_turns.rbegin(); turn != m_turns.rend(); ++turn) {
            const Prospect later = std::exchange(side, turn->mover) == turn->mover ? target : target.reversed();
            const float share = turn->slipped ? 0 : hindsight;
            const Prospect toCome{
                discount * (std::lerp(turn->expected.margin, later.margin, share) - turn->lead),
                std::lerp(0.5F, std::lerp(turn->expected.result, later.result, share), discount)};
            m_samples.setToCome(--index, toCome);
            target = {turn->lead + toCome.margin, toCome.result};
        }
    }

    Kind m_kind;
    const SelfPlayOptions& m_options;
    Random& m_random;
    SearchTable m_table{selfPlayTableBytes};
    std::vector<Turn> m_turns;
    Samples m_samples;
    std::int64_t m_errors = 0;
    std::int64_t m_guesses = 0;
};

} // namespace

SelfPlay::SelfPlay(const Rules& rules) : m_rules(rules)
{
    const auto addStart = [this](const Rules& some, std::size_t times) {
        Position start = Game(some).position();
        start.swapOpen = false;
        start.together = false;
        m_starts.insert(m_starts.end(), start.isOver() ? 0 : times, start);
    };
    addStart(rules, 24);
    // One network serves any number of stones a pit, where that is a house rule.
    for (const int more : {-1, -1, 1, 1, 2, 2}) {
        addStart(withOption(rules, "stones", std::to_string(rules.board().stones + more)).value_or(rules), 1);
    }
}

SelfPlayResult SelfPlay::play(const Evaluation& evaluation, const SelfPlayOptions& options, Random& random)
{
    if (const auto game = evaluation.model()->owareToguz()) {
        return withConstant(*game, [&](auto kind) {
            return RoundPlayer(OwareOrToguz<kind()>(evaluation.model()->network()), options, random)
                .playFrom(m_starts);
        });
    }
    return RoundPlayer(AnyGame(m_rules, evaluation), options, random).playFrom(m_starts);
}

} // namespace sowstone::detail
