#include "engine/search/alpha_beta.h"

#include <algorithm>

namespace sowstone::detail {
namespace {

using Bound = SearchTable::Bound;

/// Often enough to stop within a millisecond, and more than depth 1 can visit.
constexpr std::uint64_t nodesBetweenChecks = 512;

/// An extra turn is tried before any move that does not look this much better.
constexpr int extraTurnPromise = scorePerStone;

/// The selective search follows a move one move less far for each such step by which it looks worse than the
/// best so far. In matches at equal work, half of this played worse, and so did twice as much.
constexpr int shortfallPerReduction = 110;

int bankedScore(const Position& position)
{
    return scorePerStone * position.margin(position.toMove());
}

} // namespace

/// A position whose moves are being tried.
struct AlphaBeta::Node {
    const Position& position;
    int depth;
    Window window;
    bool dependsOnPath;
    Value best{};
    Cell bestMove{};
    int tried = 0;
};

AlphaBeta::AlphaBeta(const Game& game, Evaluation evaluation, Horizon horizon, SearchTable& table,
                     WalkLimits limits)
    : m_rules(game.rules()), m_evaluation(evaluation), m_horizon(horizon), m_table(table),
      m_limits(std::move(limits)), m_path(game.earlier().begin(), game.earlier().end())
{
    m_path.push_back(game.position());
}

Value AlphaBeta::valueOf(Cell move, int depth, Window window)
{
    const Position root = m_path.back();
    // A line outgrows its depth only by extra turns, and each of those banks a stone.
    m_continuations.resize(depth + root.stonesInPlay() + 2);
    return descend(root.toMove(), play(m_rules, root, move), depth - 1, window);
}

/// The value of `child` for the side that moved into it, which after an extra turn or a pass is to move again.
Value AlphaBeta::descend(Side mover, const Position& child, int depth, Window window)
{
    countNode();
    const bool movesAgain = child.toMove() == mover;
    ++m_ply;
    const Value value = visit(child, depth, movesAgain ? window : Window{-window.beta, -window.alpha});
    --m_ply;
    return {.score = movesAgain ? value.score : -value.score, .proven = value.proven};
}

Value AlphaBeta::visit(const Position& position, int depth, Window window)
{
    m_continuations[m_ply].clear();
    if (dependsOnPath(position) && repeats(m_rules, position, m_path)) {
        return {.score = bankedScore(endedByRepetition(position))};
    }
    const int banked = bankedScore(position);
    const int inPlay = scorePerStone * position.stonesInPlay();
    if (inPlay == 0 || banked - inPlay >= window.beta) {
        return {.score = banked - inPlay};
    }
    if (banked + inPlay <= window.alpha) {
        return {.score = banked + inPlay};
    }
    if (depth <= 0) {
        return {.score = m_evaluation(position), .proven = false};
    }
    return expand(position, depth, window);
}

Value AlphaBeta::expand(const Position& position, int depth, Window window)
{
    Node node{.position = position, .depth = depth, .window = window, .dependsOnPath = dependsOnPath(position)};
    const std::uint64_t key = keyOf(position);
    const auto entry = m_table.find(key);
    if (const auto known = entry ? recall(*entry, node) : std::nullopt) {
        return *known;
    }
    m_path.push_back(position);
    tryMoves(node, entry ? std::optional(entry->move) : std::nullopt);
    m_path.pop_back();
    if (!m_stopped) {
        remember(key, node, window);
    }
    return node.best;
}

void AlphaBeta::tryMoves(Node& node, std::optional<Cell> first)
{
    CellSet moves = legalMoves(m_rules, node.position);
    if (first && moves.contains(*first)) {
        if (cutsOff(node, *first, play(m_rules, node.position, *first), 0)) {
            return;
        }
        moves = moves.without(*first);
    }
    if (node.depth > 1) {
        tryInOrderOfPromise(node, moves);
        return;
    }
    // At the horizon, sorting the moves would cost as much as trying them all.
    for (const Cell move : moves) {
        if (cutsOff(node, move, play(m_rules, node.position, move), 0)) {
            return;
        }
    }
}

void AlphaBeta::tryInOrderOfPromise(Node& node, CellSet moves)
{
    struct Child {
        Position position = Position(0);
        int promise = 0;
        Cell move;
    };
    std::array<Child, maxPits> children;
    auto* last = children.data();
    for (const Cell move : moves) {
        const Position child = play(m_rules, node.position, move);
        const int guess = m_evaluation(child);
        const int promise = child.toMove() == node.position.toMove() ? guess + extraTurnPromise : -guess;
        // Of equal moves, the one nearest the store disturbs the others least.
        *last++ = {.position = child, .promise = promise + move.index(), .move = move};
    }
    for (; last != children.data(); --last) {
        Child& next = *std::ranges::max_element(children.data(), last, {}, &Child::promise);
        if (cutsOff(node, next.move, next.position, reductionOf(node, next.promise))) {
            return;
        }
        next = *(last - 1);
    }
}

int AlphaBeta::reductionOf(const Node& node, int promise) const
{
    if (m_horizon == Horizon::Even || node.tried == 0) {
        return 0;
    }
    return std::clamp((node.window.alpha - promise) / shortfallPerReduction, 0, node.depth - 1);
}

/// The selective search sees a turn through to its end, except with relays, where turns are too many.
int AlphaBeta::depthOf(const Node& node, const Position& child) const
{
    const bool isFree =
        m_horizon == Horizon::Selective && !m_rules.relay && child.toMove() == node.position.toMove();
    return isFree ? node.depth : node.depth - 1;
}

/// Tries a move, and returns whether the others need no trying.
bool AlphaBeta::cutsOff(Node& node, Cell move, const Position& child, int reduction)
{
    const Side mover = node.position.toMove();
    const int depth = depthOf(node, child);
    Window& window = node.window;

    // A later move is most often worse, which a null window shows more cheaply.
    const bool scouts = node.tried++ > 0 && depth > 0;
    const Window scout = scouts ? Window{window.alpha, window.alpha + 1} : window;
    Value value = descend(mover, child, depth - reduction, scout);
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
        node.bestMove = move;
    }
    if (value.score > window.alpha && !refutes) {
        auto& line = m_continuations[m_ply];
        line.assign(1, move);
        line.insert(line.end(), m_continuations[m_ply + 1].begin(), m_continuations[m_ply + 1].end());
        window.alpha = value.score;
    }
    return refutes || m_stopped;
}

/// Positions that differ only in their stores play alike, unless a majority ends the game.
std::uint64_t AlphaBeta::keyOf(Position position) const
{
    if (m_rules.ending != Ending::MajorityOrNoMove) {
        position.set(Cell::store(Side::South), 0);
        position.set(Cell::store(Side::North), 0);
    }
    return position.hash();
}

/// Whether an earlier position could come back, so that the value of this one depends on the way to it.
bool AlphaBeta::dependsOnPath(const Position& position) const
{
    const Position& parent = m_path.back();
    return m_rules.endsOnRepetition() && parent.store(Side::South) == position.store(Side::South) &&
           parent.store(Side::North) == position.store(Side::North);
}

std::optional<Value> AlphaBeta::recall(const SearchTable::Entry& entry, const Node& node) const
{
    const bool proven = entry.proven && !node.dependsOnPath;
    const bool deepEnough =
        m_horizon == Horizon::Selective
            ? proven || entry.depth >= node.depth
            : !node.dependsOnPath && (entry.depth == node.depth || (proven && entry.depth < node.depth));
    const int score = bankedScore(node.position) + entry.toCome;
    // A score inside the window is searched again, for the sake of its line.
    const bool decides =
        (score >= node.window.beta && (entry.bound == Bound::Lower || entry.bound == Bound::Exact)) ||
        (score <= node.window.alpha && (entry.bound == Bound::Upper || entry.bound == Bound::Exact));
    return deepEnough && decides ? std::optional(Value{.score = score, .proven = proven}) : std::nullopt;
}

void AlphaBeta::remember(std::uint64_t key, const Node& node, Window window)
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
    m_table.store(key, {.toCome = static_cast<std::int16_t>(node.best.score - bankedScore(node.position)),
                        .move = node.bestMove,
                        .depth = static_cast<std::uint8_t>(node.depth),
                        .bound = bound,
                        .proven = node.best.proven,
                        .generation = 0});
}

void AlphaBeta::countNode()
{
    if (++m_nodes % nodesBetweenChecks == 0) {
        m_stopped = m_nodes >= m_limits.nodes || m_limits.stop.stop_requested() ||
                    (m_limits.deadline && std::chrono::steady_clock::now() >= *m_limits.deadline);
    }
}

} // namespace sowstone::detail
