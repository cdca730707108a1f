#include "engine/variants/step.h"

#include "engine/variants/rounds.h"

namespace sowstone {
namespace {

/// A store may be in debt.
void credit(State& state, Place place, int stones)
{
    if (place.isStore()) {
        state.setStore(place.side(), state.store(place.side()) + stones);
    } else {
        state.add(place, stones);
    }
}

void swapSides(State& state)
{
    std::swap_ranges(state.cells.begin(), state.cells.begin() + Cell::perSide,
                     state.cells.begin() + Cell::perSide);
    state.swapOpen = false;
}

} // namespace

Step Step::of(const Event& event)
{
    static_assert(static_cast<int>(Event::Kind::Swept) == static_cast<int>(Kind::Swept));
    static_assert(static_cast<int>(EndReason::Repetition) == static_cast<int>(Finish::Repetition));
    return {.kind = static_cast<Kind>(event.kind),
            .from = event.from,
            .to = event.to,
            .stones = event.stones,
            .side = event.side,
            .reason = static_cast<Finish>(event.reason),
            .mark = event.kind == Event::Kind::TuzdykClaimed ? Mark::Tuzdyk : Mark::None};
}

void replay(const Variant& variant, const Step& step, State& state)
{
    using enum Step::Kind;
    switch (step.kind) {
    case Cleared:
        state.setMark(step.from, Mark::None);
        [[fallthrough]];
    case Lifted:
    case Relayed:
    case Seized:
        state.add(step.from, -step.stones);
        break;
    case MandarinTaken:
        state.setMark(step.from, Mark::None);
        [[fallthrough]];
    case Sown:
    case Pocketed:
        credit(state, step.to, step.stones);
        break;
    case Diverted:
    case Captured:
    case Claimed:
    case Swept:
    case Placed:
    case Forfeited:
        credit(state, step.from, -step.stones);
        credit(state, step.to, step.stones);
        break;
    case Marked:
        state.setMark(step.from, step.mark);
        break;
    case TurnEnded:
        state.mover = step.side;
        break;
    case Passed:
        state.mover = opponent(step.side);
        break;
    case Ended:
        state.resultIsWritten = step.reason == Finish::BothEnds || step.reason == Finish::Drawn;
        break;
    case Swapped:
        swapSides(state);
        break;
    case Decided:
        state.result = step.result;
        [[fallthrough]];
    case SwapLapsed:
        state.swapOpen = false;
        break;
    case SetWon:
        ++state.sets.at(static_cast<std::size_t>(step.side));
        break;
    case RoundBegan:
        state = detail::nextRound(variant, state).value();
        break;
    case GrandSlam:
    case ExtraTurn:
    case Taxed:
    case Safari:
    case Reversed:
        break;
    }
}

} // namespace sowstone
