#include "engine/variants/two_rows.h"

#include <cstdlib>

namespace sowstone::detail {

void TwoRows::settle(Sower& sower) const
{
    const State& state = sower.state;
    if (state.stonesInRow(state.mover) == 0) {
        finish(sower, isStarving(state) ? Finish::BoardEmpty : Finish::RowEmpty, state.mover);
    } else if (!canMove(sower)) {
        const bool mustFeed = sower.variant.base.mustFeed && isStarving(state);
        finish(sower, mustFeed ? Finish::CannotFeed : Finish::NoMove, state.mover);
    }
}

Place TwoRows::sowPast(Sower& sower, Place origin, int hand)
{
    Place last = origin;
    while (hand > 0) {
        last = after(sower.state, last);
        if (last != origin) {
            sower.drop(last);
            --hand;
        }
    }
    return last;
}

int TwoRows::stonesInRun(const State& state, Place last, int most)
{
    int stones = 0;
    for (int index = last.index(); index >= 0; --index) {
        const int count = state[Place::pit(last.side(), index)];
        if (count < 2 || count > most) {
            break;
        }
        stones += count;
    }
    return stones;
}

void TwoRows::captureRun(Sower& sower, Place last, int most)
{
    int left = stonesInRun(sower.state, last, most);
    for (int index = last.index(); left > 0; --index) {
        const Place pit = Place::pit(last.side(), index);
        left -= sower.state[pit];
        sower.capture(pit);
    }
}

void TwoRows::captureOpposite(Sower& sower, Place last)
{
    const Place opposite = sower.state.shape.opposite(last);
    if (last.side() == sower.state.mover && sower.state[opposite] > 0) {
        sower.capture(opposite);
        sower.capture(last);
    }
}

bool TwoRows::finishPastHalf(Sower& sower)
{
    const int lead = sower.state.margin(Side::South);
    const bool pastHalf = std::abs(lead) > sower.state.stonesInPlay();
    if (pastHalf) {
        finish(sower, Finish::Majority, lead > 0 ? Side::South : Side::North);
    }
    return pastHalf;
}

void TwoRows::finish(Sower& sower, Finish reason, Side side)
{
    const State& state = sower.state;
    sower.end(reason, side);
    for (const Side row : {Side::South, Side::North}) {
        for (int index = 0; index < state.shape.pits; ++index) {
            sower.bank(Step::Kind::Swept, Place::pit(row, index), state.owner(Place::pit(row, index)));
        }
    }
    for (const Side row : {Side::South, Side::North}) {
        const Place square = Place::pit(row, state.shape.pits);
        if (state.shape.plan == Shape::Plan::Mandarins &&
            (state[square] > 0 || state.mark(square) != Mark::None)) {
            sower.perform({.kind = Step::Kind::Cleared, .from = square, .stones = state[square]});
        }
    }
    sower.decide(resultOfStores(sower.variant, state));
}

GameResult resultOfStores(const Variant& variant, const State& state)
{
    return resultOf(state.margin(Side::South) / variant.winningMargin, 0);
}

} // namespace sowstone::detail
