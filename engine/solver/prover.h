#pragma once

// What the solver asks of its two searches. Not part of the stable interface.

#include "engine/solver/effort.h"

namespace sowstone::detail {

// Searches count a position's value as its "take": how many of the stones in play the mover will get. The
// stores then drop out of the key, and a search ends as soon as one side has banked what it needs.

[[nodiscard]] inline int marginOfTake(const Position& position, int take)
{
    return position.margin(position.toMove()) + (2 * take) - position.stonesInPlay();
}

struct TakeRange {
    int least;
    int most;
};

/// The answer to "can the mover take `need` stones?".
struct Proof {
    int take = 0; ///< `need` or more, which `move` makes sure of; or else the most that the mover can hope for
    Cell move;
};

class Prover {
public:
    virtual ~Prover() = default;

    /// Called before each proof, on one thread. Returns the nodes after which the proof should be broken off,
    /// to prepare and start again: memory and tables are taken up as the work grows.
    virtual std::optional<std::uint64_t> prepare(const Position& /*position*/, std::uint64_t /*nodesEver*/,
                                                 Effort& /*effort*/)
    {
        return {};
    }

    /// Any number of threads may ask the same question at once, and share the work. The game is not over.
    [[nodiscard]] virtual Proof prove(const Game& game, int need, Worker& worker) = 0;
};

} // namespace sowstone::detail
