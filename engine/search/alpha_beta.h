#pragma once

#include "engine/search/game_tree.h"
#include "engine/search/search.h"
#include "engine/search/search_table.h"

namespace sowstone::detail {

/// Above every score.
inline constexpr int infiniteScore = (maxStones + 1) * scorePerStone;

/// A fail-soft result: outside the window of its search, the score is only a bound.
struct Value {
    int score = -infiniteScore;
    bool proven = true; ///< the score, or the bound, rests on no guess
};

struct Window {
    int alpha;
    int beta;
};

struct WalkLimits {
    std::uint64_t nodes;
    std::optional<std::chrono::steady_clock::time_point> deadline;
    std::stop_token stop;
};

/// One thread's walk of a game tree.
template<GameTree Tree>
class AlphaBeta {
public:
    using Board = Tree::Board;
    using Move = Tree::Move;

    /// `path` is the game so far, and ends in the position to be searched.
    AlphaBeta(const Tree& tree, const auto& path, Horizon horizon, SearchTable& table, WalkLimits limits)
        : m_tree(tree), m_selectivity(tree.selectivity()), m_horizon(horizon), m_table(table),
          m_limits(std::move(limits))
    {
        constexpr std::size_t usualLine = 64;
        m_path.reserve(path.size() + usualLine);
        for (const Position& position : path) {
            advance(Tree::boardOf(position));
        }
    }

    /// The value of a legal move for its mover, looking `depth` moves ahead. It means nothing once
    /// `isStopped()`.
    [[nodiscard]] Value valueOf(const Move& move, int depth, Window window);
    /// The moves expected after the one last valued, if its score fell inside the window.
    [[nodiscard]] const std::vector<Move>& continuation() const { return m_continuations[1]; }

    /// The value of the position itself, which has a move, and the line from it.
    [[nodiscard]] std::pair<Value, std::span<const Move>> bestLine(int depth);
    /// Goes on to the position after a move.
    void advance(const Board& next)
    {
        m_path.push_back(next);
        ++timesOnPath(next);
    }
    [[nodiscard]] std::span<const Board> path() const { return m_path; }

    [[nodiscard]] bool isStopped() const { return m_stopped; }
    [[nodiscard]] std::uint64_t nodes() const { return m_nodes; }

private:
    using Bound = SearchTable::Bound;

    /// Often enough to stop within a millisecond.
    static constexpr std::uint64_t nodesBetweenChecks = 256;
    static constexpr int pathBits = 10;
    static constexpr int notGuessed = std::numeric_limits<int>::min();
    /// An extra turn is tried before any move that does not look this much better.
    static constexpr int extraTurnPromise = scorePerStone;

    /// Up to here an only move costs no depth. Some games have long runs of them.
    static constexpr std::size_t pliesWithFreeOnlyMoves = 40;

    /// A position whose moves are being tried.
    struct Node {
        const Board& position;
        int depth;
        Window window;
        bool dependsOnPath;
        Value best{};
        std::uint8_t bestMove = 0;
        int tried = 0;
        bool hasOneMove = false;
    };

    struct Child {
        Board position;
        Move move;
        int guess;
        int promise;
    };

    void prepare(int depth);
    Value descend(Side mover, const Board& child, int depth, Window window, int guess = notGuessed);
    Value visit(const Board& position, int depth, Window window, int guess);
    Value expand(const Board& position, int depth, Window window);
    void tryMoves(Node& node, std::optional<std::uint8_t> first);
    void tryInOrderOfPromise(Node& node, Starts starts, Board& room);
    bool cutsOff(Node& node, const Move& move, const Board& child, int reduction, int guess);
    [[nodiscard]] int reductionOf(const Node& node, int promise) const;
    [[nodiscard]] int depthOf(const Node& node, const Board& child) const;

    /// Whether an earlier position could come back, so that the value of this one depends on the way to it.
    [[nodiscard]] bool dependsOnPath(const Board& position) const
    {
        return m_tree.mayRecur(m_path.back(), position);
    }
    [[nodiscard]] std::optional<Value> recall(const SearchTable::Entry& entry, const Node& node) const;
    void remember(std::uint64_t key, const Node& node, Window window);
    void countNode();
    /// With the boards that share its rough key. It spares most nodes a walk along the path.
    [[nodiscard]] std::uint32_t& timesOnPath(const Board& board)
    {
        return m_onPath[Tree::roughKeyOf(board) >> (64 - pathBits)];
    }

    Tree m_tree;
    Selectivity m_selectivity;
    Horizon m_horizon;
    SearchTable& m_table;
    WalkLimits m_limits;
    std::vector<Board> m_path; // the game, then the line being searched, up to the present node's parent
    std::vector<std::vector<Move>> m_continuations; // the best line from each ply
    std::vector<std::vector<Child>> m_children;     // room for each ply
    std::vector<std::uint8_t> m_killers;            // the start that last cut off at each ply
    std::array<std::uint32_t, std::size_t{1} << pathBits> m_onPath{};
    std::size_t m_ply = 0;
    std::uint64_t m_nodes = 0;
    bool m_mayStop = false; // depth 1 is always finished
    bool m_stopped = false;
};

template<GameTree Tree>
void AlphaBeta<Tree>::prepare(int depth)
{
    // A line outgrows its depth by only moves, and by extra turns, each of which banks a stone.
    const std::size_t plies = depth + pliesWithFreeOnlyMoves + m_path.back().stonesInPlay() + 2;
    if (plies > m_continuations.size()) {
        m_continuations.resize(plies);
        m_children.resize(plies);
        m_killers.resize(plies);
    }
    m_mayStop = depth > 1;
}

template<GameTree Tree>
Value AlphaBeta<Tree>::valueOf(const Move& move, int depth, Window window)
{
    prepare(depth);
    const Board root = m_path.back();
    return descend(root.toMove(), m_tree.play(root, move), depth - 1, window);
}

template<GameTree Tree>
std::pair<Value, std::span<const typename Tree::Move>> AlphaBeta<Tree>::bestLine(int depth)
{
    prepare(depth);
    const Board root = m_path.back();
    constexpr Window whole{-infiniteScore, infiniteScore};
    Node node{.position = root, .depth = depth, .window = whole, .dependsOnPath = true};
    const std::uint64_t key = m_tree.keyOf(root);
    const auto entry = m_table.find(key);
    tryMoves(node, entry ? std::optional(entry->moveTag) : std::nullopt);
    remember(key, node, whole);
    return {node.best, m_continuations[0]};
}

/// The value of `child` for the side that moved into it, which after an extra turn or a pass is to move again.
template<GameTree Tree>
Value AlphaBeta<Tree>::descend(Side mover, const Board& child, int depth, Window window, int guess)
{
    countNode();
    const bool movesAgain = child.toMove() == mover;
    ++m_ply;
    const Value value = visit(child, depth, movesAgain ? window : Window{-window.beta, -window.alpha}, guess);
    --m_ply;
    return {.score = movesAgain ? value.score : -value.score, .proven = value.proven};
}

template<GameTree Tree>
Value AlphaBeta<Tree>::visit(const Board& position, int depth, Window window, int guess)
{
    m_continuations[m_ply].clear();
    const bool mayRecur = dependsOnPath(position);
    if (const auto ended =
            mayRecur && timesOnPath(position) > 0 ? m_tree.repetition(position, m_path) : std::nullopt) {
        return {.score = *ended};
    }
    const auto [least, most] = m_tree.rangeOf(position, mayRecur);
    if (least == most || least >= window.beta) {
        return {.score = least};
    }
    if (most <= window.alpha) {
        return {.score = most};
    }
    if (depth <= 0) {
        return {.score = std::clamp(guess == notGuessed ? m_tree.guess(position) : guess, least, most),
                .proven = false};
    }
    return expand(position, depth, window);
}

template<GameTree Tree>
Value AlphaBeta<Tree>::expand(const Board& position, int depth, Window window)
{
    Node node{.position = position, .depth = depth, .window = window, .dependsOnPath = dependsOnPath(position)};
    const std::uint64_t key = m_tree.keyOf(position);
    const auto entry = m_table.find(key);
    if (const auto known = entry ? recall(*entry, node) : std::nullopt) {
        return *known;
    }
    // With no move to try first it would be dear. If it matters, the next iteration finds it in the table.
    if (m_horizon == Horizon::Selective && !entry && depth > 2) {
        --node.depth;
    }
    advance(position);
    tryMoves(node, entry ? std::optional(entry->moveTag) : std::nullopt);
    m_path.pop_back();
    --timesOnPath(position);
    if (node.tried == 0) [[unlikely]] {
        return descend(position.toMove(), m_tree.settled(position, m_path.back()), depth - 1, window);
    }
    if (!m_stopped) {
        remember(key, node, window);
    }
    return node.best;
}

template<GameTree Tree>
void AlphaBeta<Tree>::tryMoves(Node& node, std::optional<std::uint8_t> first)
{
    const auto cuts = [&](const Move& move, const Board& child) {
        return cutsOff(node, move, child, 0, notGuessed);
    };
    Starts starts = m_tree.startsOf(node.position);
    node.hasOneMove = starts.isSingle();
    Board room = node.position;
    if (first && starts.remove(*first) && m_tree.anyChild(node.position, *first, room, cuts)) {
        return;
    }
    if (node.depth > 1) {
        tryInOrderOfPromise(node, starts, room);
        return;
    }
    // At the horizon, sorting the moves would cost as much as trying them all.
    if (const int killer = m_killers[m_ply];
        starts.remove(killer) && m_tree.anyChild(node.position, killer, room, cuts)) {
        return;
    }
    while (!starts.empty() && !m_tree.anyChild(node.position, starts.pop(), room, cuts)) {
    }
}

template<GameTree Tree>
void AlphaBeta<Tree>::tryInOrderOfPromise(Node& node, Starts starts, Board& room)
{
    std::vector<Child>& children = m_children[m_ply];
    children.clear();
    while (!starts.empty()) {
        m_tree.anyChild(node.position, starts.pop(), room, [&](const Move& move, const Board& child) {
            const int guess = m_tree.guess(child);
            const int promise = child.toMove() == node.position.toMove() ? guess + extraTurnPromise : -guess;
            if (reductionOf(node, promise) < node.depth - 1) {
                m_table.prefetch(m_tree.keyOf(child));
            }
            children.push_back({child, move, guess, promise + m_tree.precedenceOf(move)});
            return false;
        });
    }
    for (std::size_t left = children.size(); left > 0; --left) {
        Child& next = *std::ranges::max_element(children, {}, &Child::promise);
        if (cutsOff(node, next.move, next.position, reductionOf(node, next.promise), next.guess)) {
            return;
        }
        next.promise = std::numeric_limits<int>::min();
    }
}

template<GameTree Tree>
int AlphaBeta<Tree>::reductionOf(const Node& node, int promise) const
{
    if (m_horizon == Horizon::Even) {
        return 0;
    }
    const auto [step, handicap] = m_selectivity;
    const bool isOnBestLine = node.window.beta - node.window.alpha > 1;
    const int shortfall = node.window.alpha - promise + handicap - (isOnBestLine ? step : 0);
    // Most moves are far behind, and a division is slow.
    return shortfall >= step * (node.depth - 1) ? node.depth - 1 : std::max(shortfall, 0) / step;
}

/// The selective search spends no depth on an only move, or on the moves within a short turn.
template<GameTree Tree>
int AlphaBeta<Tree>::depthOf(const Node& node, const Board& child) const
{
    const bool isFree =
        (node.hasOneMove && m_ply < pliesWithFreeOnlyMoves) || m_tree.isFreeMove(node.position, child);
    return m_horizon == Horizon::Selective && isFree ? node.depth : node.depth - 1;
}

/// Tries a move, and returns whether the others need no trying.
template<GameTree Tree>
bool AlphaBeta<Tree>::cutsOff(Node& node, const Move& move, const Board& child, int reduction, int guess)
{
    const Side mover = node.position.toMove();
    const int depth = depthOf(node, child);
    Window& window = node.window;

    // A later move is most often worse, which a null window shows more cheaply.
    const bool scouts = node.tried++ > 0 && depth > 0;
    const Window scout = scouts ? Window{window.alpha, window.alpha + 1} : window;
    Value value = descend(mover, child, depth - reduction, scout, guess);
    if (reduction > 0 && value.score > window.alpha && !value.proven) {
        value = descend(mover, child, depth, scout);
    }
    if (scouts && value.score > window.alpha && value.score < window.beta) {
        value = descend(mover, child, depth, window);
    }

    const bool refutes = value.score >= window.beta;
    node.best.proven = value.proven && (refutes || node.best.proven);
    if (value.score > node.best.score) {
        node.best.score = value.score;
        node.bestMove = static_cast<std::uint8_t>(Starts::numberOf(move));
    }
    if (value.score > window.alpha && !refutes) {
        auto& line = m_continuations[m_ply];
        line.assign(1, move);
        line.insert(line.end(), m_continuations[m_ply + 1].begin(), m_continuations[m_ply + 1].end());
        window.alpha = value.score;
    }
    m_killers[m_ply] = refutes ? node.bestMove : m_killers[m_ply];
    return refutes || m_stopped;
}

template<GameTree Tree>
std::optional<Value> AlphaBeta<Tree>::recall(const SearchTable::Entry& entry, const Node& node) const
{
    const bool proven = entry.proven && !node.dependsOnPath;
    const bool deepEnough =
        m_horizon == Horizon::Selective
            ? proven || entry.depth >= node.depth
            : !node.dependsOnPath && (entry.depth == node.depth || (proven && entry.depth < node.depth));
    const int score = m_tree.secured(node.position) + entry.toCome;
    // A score inside the window is searched again, for the sake of its line.
    const bool decides =
        (score >= node.window.beta && (entry.bound == Bound::Lower || entry.bound == Bound::Exact)) ||
        (score <= node.window.alpha && (entry.bound == Bound::Upper || entry.bound == Bound::Exact));
    return deepEnough && decides ? std::optional(Value{.score = score, .proven = proven}) : std::nullopt;
}

template<GameTree Tree>
void AlphaBeta<Tree>::remember(std::uint64_t key, const Node& node, Window window)
{
    Bound bound = Bound::Exact;
    if (node.dependsOnPath && (node.best.proven || m_horizon == Horizon::Even)) {
        // Reached another way, this value would be only a guess, and would spoil a proof. The move still helps.
        bound = Bound::None;
    } else if (node.best.score >= window.beta) {
        bound = Bound::Lower;
    } else if (node.best.score <= window.alpha) {
        bound = Bound::Upper;
    }
    m_table.store(key, {.toCome = static_cast<std::int16_t>(node.best.score - m_tree.secured(node.position)),
                        .moveTag = node.bestMove,
                        .depth = static_cast<std::uint8_t>(node.depth),
                        .bound = bound,
                        .proven = node.best.proven,
                        .generation = 0});
}

template<GameTree Tree>
void AlphaBeta<Tree>::countNode()
{
    ++m_nodes;
    if ((m_nodes % nodesBetweenChecks == 0 || m_nodes >= m_limits.nodes) && m_mayStop) {
        m_stopped = m_nodes >= m_limits.nodes || m_limits.stop.stop_requested() ||
                    (m_limits.deadline && std::chrono::steady_clock::now() >= *m_limits.deadline);
    }
}

} // namespace sowstone::detail
