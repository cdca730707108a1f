#pragma once

#include "engine/game/game.h"

#include <tl/expected.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace sowstone {

struct SolverOptions {
    static constexpr std::size_t leastMemory = std::size_t{8} << 20U;

    int threads = 1;
    /// Bytes for the transposition table and the endgame tables together, `leastMemory` or more. They are
    /// taken as the search needs them, and endgame tables that do not fit are left on disk.
    std::size_t memory = std::size_t{512} << 20U;
    std::filesystem::path tablesFolder{}; ///< where endgame tables are looked for; empty for nowhere
    bool useBook = true;
    /// Whether to read endgame tables from the folder and, in a long call with no deadline or node limit, to
    /// build in memory those that it lacks.
    bool useEndgames = true;
    /// The most of `memory` that the transposition table takes, however little the endgame tables need.
    std::size_t transpositionBytes = std::numeric_limits<std::size_t>::max();
};

/// What is proven so far. A margin is the mover's final store less the opponent's, under best play. Where no
/// stones are counted, a win is worth all of them.
struct SolveProgress {
    int atLeast = 0;
    int atMost = 0;
    std::optional<Move> move{}; ///< one that makes sure of `atLeast`
    std::uint64_t nodes = 0;

    /// 1 for a win of the mover's, 0 for a draw and -1 for a loss, if the bounds settle that.
    [[nodiscard]] std::optional<int> result(const Rules& rules) const
    {
        const auto resultOf = [&rules](int margin) { return std::clamp(margin / rules.end().margin, -1, 1); };
        return resultOf(atLeast) == resultOf(atMost) ? std::optional(resultOf(atLeast)) : std::nullopt;
    }
};

/// Limits for one call. It returns within a few milliseconds of a stop or the deadline.
struct SolveLimits {
    std::stop_token stop{};
    std::optional<std::chrono::steady_clock::time_point> deadline{};
    /// On one thread, the same calls to a new solver spend the same nodes on every machine.
    std::optional<std::uint64_t> nodes{};
    /// Called on the calling thread, about ten times a second.
    std::function<void(const SolveProgress&)> onProgress{};
};

struct Solution {
    int margin = 0;
    std::optional<Move> move{}; ///< a best one; empty only when the game is over
    std::uint64_t nodes = 0;
    bool fromBook = false;
};

struct Unsolved {
    enum class Reason : std::uint8_t {
        Stopped,
        OutOfTime,
        OutOfNodes,
        /// The search does not reach the end of the game. Where positions can repeat, as in Oware, and without
        /// a limit of the caller's, it gives up after some seconds of work.
        EndOutOfReach,
        OutOfMemory, ///< the system has less to give than `SolverOptions::memory`
        BothChoose,  ///< at once, so that luck has a part in the margin
    };
    Reason reason;
    SolveProgress known{};
};

/// Finds exact margins in games under one set of rules. Keep it between positions: it remembers what it has
/// proven, even in a call that was cut short, and takes up endgame tables as they appear in the folder.
/// The solvers of a process share those that they read. Making one is instant. One call at a time.
class Solver {
public:
    explicit Solver(const Rules& rules, SolverOptions options = {});
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;
    ~Solver();

    [[nodiscard]] const Rules& rules() const;

    /// Solves the present position of `game`, which must have the solver's rules. The margin is that of the
    /// round in hand, if nobody swaps.
    [[nodiscard]] tl::expected<Solution, Unsolved> solve(const Game& game, const SolveLimits& limits = {});

    /// Proves only as much as settles its `result`, which is often far less. Where a count such as a majority
    /// ends a game early, tables prove the result and not the margin.
    [[nodiscard]] tl::expected<SolveProgress, Unsolved> solveResult(const Game& game,
                                                                    const SolveLimits& limits = {});

    /// The margin that each legal sowing leads to, for its mover, in the order of the pits.
    /// Progress, and what is known when it is cut short, are about the move in hand.
    [[nodiscard]] tl::expected<std::vector<Solution>, Unsolved> solveEachMove(const Game& game,
                                                                              const SolveLimits& limits = {});

    /// Drops what it has proven, and keeps the endgame tables.
    void forget();

private:
    class Implementation;
    std::unique_ptr<Implementation> m_implementation;
};

} // namespace sowstone
