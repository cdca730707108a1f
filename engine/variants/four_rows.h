#pragma once
// Not part of the stable interface.

#include "engine/variants/family.h"

namespace sowstone::detail {

/// What the games on four rows share: each side sows round its own sixteen pits, and loses when it cannot.
class FourRows : public Family {
public:
    void settle(Sower& sower) const override;
    void endByRepetition(Sower& sower) const override;

protected:
    static constexpr int columns = Place::backPits;
    static constexpr int ringLength = 2 * columns;
    static constexpr int clockwise = 1;

    /// A side's pits, numbered clockwise: the front row from the left, then the back row from the right.
    [[nodiscard]] static Place pitAt(Side side, int turn)
    {
        turn &= ringLength - 1;
        return turn < columns ? Place::pit(side, turn) : Place::backPit(side, ringLength - 1 - turn);
    }
    [[nodiscard]] static int turnOf(Place pit)
    {
        return pit.isBack() ? ringLength - 1 - pit.index() : pit.index();
    }

    /// Sows a handful from the pit after `turn`, `step` at a time. Returns the pit of the last stone.
    static Place sowRound(Sower& sower, int turn, int step, int hand)
    {
        const Side mover = sower.state.mover;
        for (; hand > 0; --hand) {
            turn += step;
            sower.drop(pitAt(mover, turn));
        }
        return pitAt(mover, turn);
    }

    /// Ends the game for a `reason` that is about `side`.
    static void finish(Sower& sower, Finish reason, Side side, Side winner);
};

} // namespace sowstone::detail
