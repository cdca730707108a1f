#include "engine/learn/skill.h"

namespace sowstone {
namespace {

constexpr auto skillNames = std::to_array<std::string_view>({"sow-into-store",
                                                             "sow-across",
                                                             "extra-turn",
                                                             "relay",
                                                             "relay-into-store",
                                                             "capture-opposite",
                                                             "capture-two-or-three",
                                                             "capture-run",
                                                             "capture-even",
                                                             "avoid-grand-slam",
                                                             "claim-tuzdyk",
                                                             "sow-into-tuzdyk",
                                                             "defend",
                                                             "feed",
                                                             "force-pass",
                                                             "win",
                                                             "capture-at-end",
                                                             "capture-twice",
                                                             "make-four-on-the-way",
                                                             "take-mandarin",
                                                             "empty-their-fields",
                                                             "sow-long",
                                                             "slam-and-feed",
                                                             "namua-takasa",
                                                             "namua-capture",
                                                             "mtaji-capture",
                                                             "safari",
                                                             "takasia",
                                                             "reverse",
                                                             "take-both-ends",
                                                             "capture-lone-stone",
                                                             "grand-slam",
                                                             "claim-pit",
                                                             "raid",
                                                             "open-together"});
static_assert(skillNames.size() == static_cast<std::size_t>(Skill::OpenTogether) + 1);

/// The skills that show in a move's summary alone.
bool summaryShows(Skill skill, const Position& before, const MoveSummary& move)
{
    using enum Skill;
    switch (skill) {
    case CaptureTwice:
        return move.captures > 1;
    case MakeFourOnTheWay:
        return move.harvests > 0 && move.given == 0;
    case TakeMandarin:
        return move.mandarins > 0;
    case EmptyTheirFields:
        return move.reseeded.has_value();
    case SowLong:
        return move.lifted >= 2 * before.shape.pits;
    case SlamAndFeed:
        return move.extraTurn && move.captured > 0;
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
        return move.ended && move.ended->reason == EndReason::BothEnds;
    case CaptureLoneStone:
        return move.captured == 1 && move.capturedPits.contains(move.landing);
    case GrandSlam:
        return move.grandSlam;
    case ClaimPit:
        return !move.claimed.empty();
    case Raid:
        return move.raided > 0;
    case OpenTogether:
        return move.partner.has_value();
    default:
        return move.captureRules.any();
    }
}

} // namespace

std::string_view nameOf(Skill skill)
{
    return skillNames.at(static_cast<std::size_t>(skill));
}

std::optional<Skill> findSkill(std::string_view name)
{
    const auto index = std::ranges::find(skillNames, name) - skillNames.begin();
    return index == std::ssize(skillNames) ? std::nullopt : std::optional(static_cast<Skill>(index));
}

bool shows(Topic topic, const Rules& rules, const Position& before, const Move& move)
{
    Events events;
    const Position next = play(rules, before, move, &events);
    return shows(topic, rules, before, move, events, next);
}

bool shows(Topic topic, const Rules& rules, const Position& before, const Move& move, const Events& events,
           const Position& next)
{
    using enum Skill;
    const Side mover = move.side();
    const MoveSummary done = summaryOf(rules, before, move, events);
    const bool capturesAtHome = done.captured > 0 && done.landing.side() == mover;
    const auto sowed = [&done](Cell cell) { return done.sowsInto(cell); };
    if (topic.capture >= 0) {
        return done.captureRules[topic.capture];
    }
    switch (topic.skill) {
    case SowIntoStore:
        return sowed(Cell::store(mover));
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
        return std::ranges::find(events, Event::Kind::Diverted, &Event::kind) != events.end();
    case Defend:
        return next.toMove() == opponent(mover) && !capturingMove(rules, next);
    case ForcePass:
        return done.passed == opponent(mover);
    case Win:
        return next.result == winFor(mover);
    default:
        return summaryShows(topic.skill, before, done);
    }
}

std::optional<Move> capturingMove(const Rules& rules, const Position& position)
{
    for (const Move& move : legalMoves(rules, position)) {
        if (summaryOf(rules, position, move).captured > 0) {
            return move;
        }
    }
    return std::nullopt;
}

} // namespace sowstone
