#pragma once

// What the solver asks of its two searches.

#include "engine/knowledge/take.h"
#include "engine/solver/work_meter.h"

namespace sowstone::detail {

/// The answer to "can the mover end with a margin of `need`?".
struct Proof {
    int margin =
        0; ///< `need` or more, which `move` makes sure of; or else the most that the mover can hope for
    Move move{};
};

inline constexpr std::uint64_t firstTableBytes = SolverOptions::leastMemory / 2;

/// A transposition table starts small enough for the processor's cache, and grows by leaps. Each leap empties
/// it, so they come early, while little is lost.
[[nodiscard]] inline std::uint64_t tableBytesAfter(std::uint64_t nodesEver, std::uint64_t room)
{
    constexpr std::uint64_t leap = 128;
    constexpr std::uint64_t bytesPerNode = 16;
    std::uint64_t bytes = firstTableBytes;
    while (bytes < nodesEver * bytesPerNode) {
        bytes *= leap;
    }
    return std::min(bytes, room);
}

class Prover {
public:
    virtual ~Prover() = default;

    /// Called on one thread before each proof, and again whenever `nodesEver` has grown by half, which breaks
    /// the proof off. So memory and tables are taken up as the work grows.
    virtual void prepare(const Position& position, std::uint64_t nodesEver, WorkMeter& meter) = 0;

    virtual void forget() = 0;

    /// False once a file that it relies on has changed. Nothing that it says or has stored is then of use.
    [[nodiscard]] virtual bool isTrustworthy() const { return true; }

    /// What a look at its tables shows, with a move that makes sure of the least.
    [[nodiscard]] virtual std::optional<SolveProgress> lookUp(const Game& /*game*/) const
    {
        return std::nullopt;
    }

    /// Any number of threads may ask the same question at once, and share the work. The game is not over.
    [[nodiscard]] virtual Proof prove(const Game& game, int need, Worker& worker) = 0;
};

} // namespace sowstone::detail
