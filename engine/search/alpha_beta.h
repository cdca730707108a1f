#pragma once

// Not part of the stable interface: use search.h.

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

/// One thread's walk of the game tree below the present position of a game.
class AlphaBeta {
public:
    AlphaBeta(const Game& game, Evaluation evaluation, Horizon horizon, SearchTable& table, WalkLimits limits);

    /// The value of a legal move for its mover, looking `depth` moves ahead. It means nothing once
    /// `isStopped()`.
    [[nodiscard]] Value valueOf(Cell move, int depth, Window window);
    /// The moves expected after the one last valued, if its score fell inside the window.
    [[nodiscard]] const std::vector<Cell>& continuation() const { return m_continuations[1]; }

    [[nodiscard]] bool isStopped() const { return m_stopped; }
    [[nodiscard]] std::uint64_t nodes() const { return m_nodes; }

private:
    struct Node;

    Value descend(Side mover, const Position& child, int depth, Window window);
    Value visit(const Position& position, int depth, Window window);
    Value expand(const Position& position, int depth, Window window);
    void tryMoves(Node& node, std::optional<Cell> first);
    void tryInOrderOfPromise(Node& node, CellSet moves);
    bool cutsOff(Node& node, Cell move, const Position& child, int reduction);
    [[nodiscard]] int reductionOf(const Node& node, int promise) const;
    [[nodiscard]] int depthOf(const Node& node, const Position& child) const;

    [[nodiscard]] std::uint64_t keyOf(Position position) const;
    [[nodiscard]] bool dependsOnPath(const Position& position) const;
    [[nodiscard]] std::optional<Value> recall(const SearchTable::Entry& entry, const Node& node) const;
    void remember(std::uint64_t key, const Node& node, Window window);
    void countNode();

    Rules m_rules;
    Evaluation m_evaluation;
    Horizon m_horizon;
    SearchTable& m_table;
    WalkLimits m_limits;

    std::vector<Position> m_path; // the game, then the line being searched, up to the present node's parent
    std::vector<std::vector<Cell>> m_continuations; // the best line from each ply
    std::size_t m_ply = 0;
    std::uint64_t m_nodes = 0;
    bool m_stopped = false;
};

} // namespace sowstone::detail
