#include "engine/variants/four_rows.h"
#include "engine/variants/games/games.h"

#include <utility>

namespace sowstone::detail {
namespace {

class Omweso final : public FourRows {
public:
    void setUp(State& start) const override
    {
        for (int index = 0; index < columns; ++index) {
            start.set(Place::pit(Side::South, index), 0);
            start.set(Place::pit(Side::North, index), 0);
        }
    }

    [[nodiscard]] std::optional<Obstacle> forbids(const Variant& /*variant*/, const State& state,
                                                  const Move& move) const override
    {
        return state[move.pit] < 2 ? std::optional(Obstacle::NeedsTwo) : std::nullopt;
    }

    [[nodiscard]] std::optional<Obstacle> sow(Sower& sower, const Move& move) const override
    {
        const State& state = sower.state;
        const Side mover = state.mover;
        Place origin = move.pit;
        int hand = sower.lift(origin);
        int endsTaken = 0;
        while (hand > 0) {
            if (!sower.beginSowing()) {
                return Obstacle::Endless;
            }
            const auto step = stepOfSowing(sower, move, origin, endsTaken < 2 ? hand : 0);
            if (!step) {
                return Obstacle::CannotReverse;
            }
            const Place last = sowRound(sower, turnOf(origin), *step, std::exchange(hand, 0));
            if (state[last] == 1 || endsTaken == 2) {
                break;
            }
            if (facesFullColumn(state, last)) {
                const Place front = state.shape.opposite(last);
                hand = sower.seize(front);
                hand += sower.seize(Place::backPit(front.side(), front.index()));
                endsTaken += last.index() == 0 || last.index() == columns - 1 ? 1 : 0;
            } else {
                origin = last;
                hand = sower.lift(origin);
            }
        }
        if (move.reversals.last() > sower.sowings()) {
            return Obstacle::CannotReverse;
        }
        sower.endTurn();
        if (endsTaken == 2) {
            finish(sower, Finish::BothEnds, mover, mover);
        }
        return std::nullopt;
    }

private:
    static bool facesFullColumn(const State& state, Place pit)
    {
        const Place front = state.shape.opposite(pit);
        return !pit.isBack() && state[front] > 0 && state[Place::backPit(front.side(), front.index())] > 0;
    }

    static bool capturesInReverse(const State& state, Place origin, int hand)
    {
        const Place last = pitAt(state.mover, turnOf(origin) + hand);
        return hand > 0 && origin.index() < 2 && (state[last] > 0 || hand > ringLength) &&
               facesFullColumn(state, last);
    }

    /// Nothing if the move reverses a sowing that may not be. With no `hand`, none may.
    static std::optional<int> stepOfSowing(Sower& sower, const Move& move, Place origin, int hand)
    {
        const bool mayReverse = capturesInReverse(sower.state, origin, hand);
        if (move.reversals.contains(sower.sowings())) {
            sower.perform({.kind = Step::Kind::Reversed, .from = origin});
            return mayReverse ? std::optional(clockwise) : std::nullopt;
        }
        if (mayReverse && sower.sowings() > move.reversals.last()) {
            Move reversed = move;
            reversed.reversals.add(sower.sowings());
            sower.fork(reversed);
        }
        return -clockwise;
    }
};

} // namespace

const Family& omweso()
{
    static const Omweso rules;
    return rules;
}

} // namespace sowstone::detail
