#pragma once

#include "engine/game/game.h"
#include "engine/search/evaluation.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace sowstone {

namespace detail {
class GeneralLayers;
class OwareLayers;
class SearchTable;

/// Either may be null.
struct SearchEndgames {
    const OwareLayers* oware = nullptr;
    const GeneralLayers* general = nullptr;
};
} // namespace detail

struct MoveValue {
    Move move;
    int score = 0;            ///< the expected final margin for the mover, in hundredths of a stone
    bool proven = false;      ///< `score` is the exact value of this move
    std::vector<Move> line{}; ///< the expected moves, from `move` on
    bool forcesWin = false;   ///< the mover has a proven win, though the margin may be an estimate
};
struct SearchResult {
    /// The best move, then the others within `SearchOptions::tolerance` of it, best first. Empty only when the
    /// game is over.
    std::vector<MoveValue> moves;
    bool proven = false; ///< every value is exact, and no move that was left out is better
    int depth = 0;       ///< of the last iteration that was finished
    std::uint64_t nodes = 0;
};
/// A search ends at the first limit that it reaches, or when its result is proven. It always finishes depth 1.
/// On one thread and without a time limit, it gives the same result on every machine.
struct SearchOptions {
    static constexpr int maxDepth = 120;
    /// The tolerance that asks for the value of every legal move.
    static constexpr int everyMove = 2 * maxStones * scorePerStone;

    int depth = maxDepth;                                            ///< in moves; see `Horizon`
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max(); ///< for each thread
    std::optional<std::chrono::milliseconds> time{};
    std::stop_token stop{};

    int tolerance = 0;      ///< moves this close to the best get values too; 0 asks for one best move only
    std::uint64_t seed = 0; ///< chooses among equal moves
    int threads = 1;
    std::function<void(const SearchResult&)> onProgress{}; ///< after each iteration, on the calling thread

    /// Only these are looked at, unless none of them is legal. The result then speaks of them alone.
    std::vector<Move> moves{};
    /// In Oware and Toguz with no tolerance: prefer the surer win to the larger margin. Scores stay margins.
    bool forResult = false;
};
/// How a search spends its depth.
enum class Horizon : std::uint8_t {
    Even,      ///< exactly `depth` moves in every line, extra turns included: the values of plain minimax
    Selective, ///< promising lines are followed further than poor ones, which is far stronger for the same work
};

/// Alpha-beta search with iterative deepening, for any rules. It remembers what it finds from one search to the
/// next, so all its games must have the same rules. One thread at a time may use it.
class Searcher {
public:
    static constexpr std::size_t defaultTableBytes = std::size_t{8} << 20U;

    /// Selective, with the fitted evaluation.
    explicit Searcher(const Rules& rules, std::size_t tableBytes = defaultTableBytes);
    Searcher(Evaluation evaluation, Horizon horizon, std::size_t tableBytes);
    Searcher(Searcher&& other) noexcept;
    Searcher& operator=(Searcher&& other) noexcept;
    ~Searcher();

    /// Searches the present position of `game`, to the end of its round at most. Positions that the game has
    /// been through count towards a repetition. The pie rule's swap, and a choice that both players make at
    /// once, are left to `think` and `Analyst`.
    [[nodiscard]] SearchResult search(const Game& game, const SearchOptions& options = {});
    /// The same with endgame tables.
    [[nodiscard]] SearchResult search(const Game& game, const SearchOptions& options,
                                      detail::SearchEndgames endgames);

    [[nodiscard]] const Evaluation& evaluation() const { return m_evaluation; }

    /// Drops what it has found, in no time.
    void forget();
    /// Takes the table's memory from the system now, which searches otherwise do bit by bit. The first call
    /// empties the table, and may take a second for a large one.
    void claimMemory();

private:
    Evaluation m_evaluation;
    Horizon m_horizon;
    std::unique_ptr<detail::SearchTable> m_table;
};

} // namespace sowstone
