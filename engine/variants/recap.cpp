#include "engine/variants/recap.h"

namespace sowstone {
namespace {

using StepKind = Step::Kind;

void addTaking(Recap& recap, const Step& step)
{
    const bool byMover = step.kind == StepKind::Seized || step.to.side() == recap.move.mover;
    (byMover ? recap.captured : recap.given) += step.stones;
    recap.fours += step.kind == StepKind::Claimed ? 1 : 0;
    recap.mandarins += step.kind == StepKind::MandarinTaken ? 1 : 0;
    recap.captures += step.kind == StepKind::Seized && !step.from.isBack() ? 1 : 0;
    if (step.kind != StepKind::Pocketed) {
        recap.capturedPits.insert(step.from);
    }
}

/// `state` is that before the step.
void addMarking(Recap& recap, const Step& step, const State& state)
{
    if (step.mark == Mark::Tuzdyk) {
        recap.tuzdyk = step.from;
    } else if (step.mark == Mark::Takasia) {
        recap.takasia = step.from;
    } else if (state.mark(step.from) == Mark::House && step.from.side() == recap.move.mover) {
        recap.houseLost = true;
    }
}

void addStep(Recap& recap, const Step& step, const State& state)
{
    using enum Step::Kind;
    switch (step.kind) {
    case Lifted:
        recap.lifted = step.stones;
        break;
    case Relayed:
        ++recap.relays;
        recap.sown.at(step.from.id()) -= step.stones;
        break;
    case Sown:
        recap.landing = step.to;
        [[fallthrough]];
    case Diverted:
        ++recap.sown.at(step.to.id());
        break;
    case Placed:
        recap.placed = state.shape.hasFourRows();
        recap.reseeded = recap.placed ? std::nullopt : std::optional(step.to.side());
        recap.sown.at(step.to.id()) += recap.placed && state[state.shape.opposite(step.to)] > 0 ? 1 : 0;
        break;
    case Captured:
    case Seized:
    case Claimed:
    case Pocketed:
    case Forfeited:
    case MandarinTaken:
        addTaking(recap, step);
        break;
    case Marked:
        addMarking(recap, step, state);
        break;
    case Passed:
        recap.passed = step.side;
        break;
    case Ended:
        recap.ended = step;
        recap.extraTurn = false;
        break;
    case Decided:
        recap.roundStores = {state.store(Side::South), state.store(Side::North)};
        break;
    case RoundBegan:
        recap.nextOpener = step.side;
        break;
    default:
        recap.taxed = recap.taxed || step.kind == Taxed;
        recap.grandSlam = recap.grandSlam || step.kind == GrandSlam;
        recap.extraTurn = recap.extraTurn || step.kind == ExtraTurn;
    }
}

} // namespace

Recap recapOf(const Variant& variant, State before, const Move& move, std::span<const Step> steps)
{
    Recap recap;
    recap.move = move;
    recap.landing = move.pit;
    for (const Step& step : steps) {
        addStep(recap, step, before);
        replay(variant, step, before);
    }
    return recap;
}

Recap recapOf(const Variant& variant, const State& before, const Move& move)
{
    Steps steps;
    std::ignore = play(variant, before, move, &steps);
    return recapOf(variant, before, move, steps);
}

Recap recapOf(const Contest& game, std::size_t index)
{
    return recapOf(game.rules(), game.positionAt(index), game.line()[index], game.stepsOf(index));
}

Recap previewOf(const Contest& game, const Move& move)
{
    return recapOf(game.rules(), game.position(), move, game.preview(move).value());
}

PlaceSet pitsOfLastTurn(const Contest& game, std::optional<Side> skipped)
{
    auto move = game.moves().rbegin();
    const auto none = game.moves().rend();
    while (move != none && move->side() == skipped) {
        ++move;
    }
    PlaceSet pits;
    for (const auto last = move; move != none && move->side() == last->side(); ++move) {
        if (!move->isSwap()) {
            pits.insert(move->pit);
        }
    }
    return pits;
}

int gainOf(const Contest& game, std::size_t index, Side side)
{
    const State& before = game.positionAt(index);
    const State& after = game.positionAt(index + 1);
    if (game.line()[index].isSwap()) {
        return 0;
    }
    const int reached = after.round == before.round
                            ? after.tally(side)
                            : recapOf(game, index).roundStores.at(static_cast<std::size_t>(side));
    return std::max(reached - before.tally(side), 0);
}

} // namespace sowstone
