#include "engine/variants/rounds.h"

#include "engine/variants/two_rows.h"

#include <cstdlib>

namespace sowstone::detail {
namespace {

/// Each side fills what pits it can from its own store, and the others are closed.
bool refill(const Variant& variant, const State& finished, State& next)
{
    const int stones = variant.base.stones;
    for (const Side side : {Side::South, Side::North}) {
        const int filled = std::min<int>(finished.store(side) / stones, next.shape.pits);
        if (filled == 0) {
            return false;
        }
        next.setStore(side, finished.store(side) - (filled * stones));
        for (int place = filled; place < next.shape.pits; ++place) {
            // Where the store is sown, filling begins beside it.
            const Place pit = Place::pit(side, variant.base.sowsOwnStore ? next.shape.pits - 1 - place : place);
            next.set(pit, 0);
            next.setMark(pit, Mark::Closed);
        }
    }
    return true;
}

/// The winner owns a pit for every four stones of its store, and for three that are over.
bool reallot(const Variant& variant, const State& finished, State& next)
{
    const int pits = next.shape.pits;
    const Side winner = finished.margin(Side::South) > 0 ? Side::South : Side::North;
    const int earned = finished.margin(winner) == 0 ? pits : (finished.store(winner) + 1) / variant.base.stones;
    const int owned = std::max(earned, pits);
    if (owned >= 2 * pits) {
        return false;
    }
    sharePits(next, winner == Side::South ? owned : (2 * pits) - owned);
    return true;
}

Side nextOpener(const Variant& variant, const State& finished)
{
    const int lead = finished.margin(Side::South);
    const bool loserOpens = variant.carry == Carry::Stones && variant.base.sowsOwnStore;
    if (loserOpens && lead != 0) {
        return lead < 0 ? Side::South : Side::North;
    }
    return opponent(finished.opener);
}

} // namespace

std::optional<State> nextRound(const Variant& variant, const State& finished)
{
    const int roundsLeft = variant.rounds - finished.round;
    if (roundsLeft <= 0) {
        return std::nullopt;
    }
    State next = variant.start(nextOpener(variant, finished));
    next.round = static_cast<std::uint8_t>(finished.round + 1);
    next.sets = finished.sets;
    bool goesOn = std::abs(next.sets[0] - next.sets[1]) <= roundsLeft;
    if (variant.carry != Carry::Sets) {
        goesOn = (variant.carry == Carry::Stones ? refill : reallot)(variant, finished, next);
    }
    return goesOn ? std::optional(next) : std::nullopt;
}

void concludeRound(Sower& sower)
{
    const State& state = sower.state;
    if (state.carry == Carry::Sets && state.result != GameResult::Draw) {
        const Side winner = state.result == GameResult::SouthWon ? Side::South : Side::North;
        sower.perform({.kind = Step::Kind::SetWon, .side = winner});
    }
    if (const auto next = nextRound(sower.variant, state)) {
        sower.perform({.kind = Step::Kind::RoundBegan, .side = next->opener});
    } else if (state.carry == Carry::Sets) {
        sower.decide(resultOfRounds(sower.variant, state));
    }
}

GameResult resultOfRounds(const Variant& variant, const State& finished)
{
    return finished.carry == Carry::Sets ? resultOf(finished.sets[0], finished.sets[1])
                                         : resultOfStores(variant, finished);
}

void sharePits(State& state, int southsPits)
{
    const int gained = southsPits - state.shape.pits;
    for (int index = 0; index < state.shape.pits; ++index) {
        state.setMark(Place::pit(Side::North, index), index < gained ? Mark::Won : Mark::None);
        state.setMark(Place::pit(Side::South, index), index < -gained ? Mark::Won : Mark::None);
    }
}

} // namespace sowstone::detail
