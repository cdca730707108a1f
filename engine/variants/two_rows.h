#pragma once
// Not part of the stable interface.

#include "engine/variants/family.h"

namespace sowstone::detail {

/// What the games on a ring of two rows share: the stores decide, and each row goes to its owner at the end.
class TwoRows : public Family {
public:
    /// The round ends when the side to move has no legal move.
    void settle(Sower& sower) const override;
    void endByRepetition(Sower& sower) const override { finish(sower, Finish::Repetition, Side::South); }

protected:
    /// The next open hollow of the ring, counter-clockwise.
    [[nodiscard]] static Place after(const State& state, Place place)
    {
        do {
            place = place.index() + 1 < state.shape.rowLength() ? Place::fromId(place.id() + 1)
                                                                : Place::pit(opponent(place.side()), 0);
        } while (state.mark(place) == Mark::Closed);
        return place;
    }

    /// Sows a handful onwards from `origin`, and never into that. Returns the pit of the last stone.
    static Place sowPast(Sower& sower, Place origin, int hand);
    /// The stones in the unbroken run of pits with 2 to `most` that ends at `last`, within its row.
    [[nodiscard]] static int stonesInRun(const State& state, Place last, int most);
    static void captureRun(Sower& sower, Place last, int most);
    /// A last stone in an empty pit of the mover's takes the stones opposite, if there are any, and itself.
    static void captureOpposite(Sower& sower, Place last);
    [[nodiscard]] static bool isStarving(const State& state)
    {
        return state.stonesInRow(opponent(state.mover)) == 0;
    }

    /// Ends the round if a store holds more than half of all stones, and returns whether it did.
    static bool finishPastHalf(Sower& sower);
    static void finish(Sower& sower, Finish reason, Side side);
};

/// The result that the stores give.
[[nodiscard]] GameResult resultOfStores(const Variant& variant, const State& state);

} // namespace sowstone::detail
