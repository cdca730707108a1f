#include "engine/learn/skill.h"

namespace sowstone {
namespace {

/// The skills of the games beyond the first family.
bool showsWorldSkill(Skill skill, const State& before, const Recap& move)
{
    using enum Skill;
    switch (skill) {
    case CaptureTwice:
        return move.captures > 1;
    case MakeFourOnTheWay:
        return move.fours > 0 && move.given == 0;
    case TakeMandarin:
        return move.mandarins > 0;
    case EmptyTheirFields:
        return move.reseeded.has_value();
    case SowLong:
        return move.lifted >= 2 * before.shape.pits;
    case SlamAndFeed:
        return move.extraTurn;
    case NamuaTakasa:
        return move.placed && move.captured == 0;
    case NamuaCapture:
    case MtajiCapture:
        return move.placed == (skill == NamuaCapture) && move.captured > 0;
    case Safari:
        return move.move.safari;
    case Takasia:
        return move.takasia.has_value();
    case Reverse:
        return move.move.reversals.size() > 0;
    case TakeBothEnds:
        return move.ended && move.ended->reason == Finish::BothEnds;
    default:
        return before.shape.hasFourRows() ? move.captures > 0
                                          : move.capturedPits.size() > move.fours && move.captured > 0;
    }
}

} // namespace

bool shows(Skill skill, const Variant& rules, const State& before, const Move& move)
{
    using enum Skill;
    const Side mover = move.side();
    Steps steps;
    const State next = play(rules, before, move, &steps);
    const Recap done = recapOf(rules, before, move, steps);
    const bool capturesAtHome = done.captured > 0 && done.landing.side() == mover;
    const auto sowed = [&done](Place place) { return done.sowsInto(place); };
    switch (skill) {
    case SowIntoStore:
        return sowed(Place::store(mover));
    case SowAcross:
    case Feed:
        return std::ranges::any_of(before.shape.pitsOf(opponent(mover)), sowed);
    case ExtraTurn:
        return done.extraTurn;
    case Relay:
        return done.relays > 0;
    case RelayIntoStore:
        return done.relays > 0 && done.landing.isStore();
    case CaptureOpposite:
        return capturesAtHome;
    case CaptureTwoOrThree:
    case CaptureEven:
    case AvoidGrandSlam:
        return done.captured > 0 && !capturesAtHome && !done.tuzdyk;
    case CaptureRun:
        return done.capturedPits.size() > 1;
    case ClaimTuzdyk:
        return done.tuzdyk.has_value();
    case SowIntoTuzdyk:
        return std::ranges::find(steps, Step::Kind::Diverted, &Step::kind) != steps.end();
    case Defend:
        return next.toMove() == opponent(mover) && !capturingMove(rules, next);
    case ForcePass:
        return done.passed == opponent(mover);
    case Win:
        return next.result == (mover == Side::South ? GameResult::SouthWon : GameResult::NorthWon);
    default:
        return showsWorldSkill(skill, before, done);
    }
}

std::optional<Move> capturingMove(const Variant& rules, const State& position)
{
    for (const Move& move : legalMoves(rules, position)) {
        if (recapOf(rules, position, move).captured > 0) {
            return move;
        }
    }
    return std::nullopt;
}

} // namespace sowstone
