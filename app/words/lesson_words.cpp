#include "app/words/lesson_words.h"

#include "app/words/rules_text.h"

namespace sowstone {
namespace {

template<class Key, class Member>
RulesText::Section sectionWith(const Variant& rules, const Key& key, Member member)
{
    const auto sections = RulesText::sections(rules);
    const auto found = std::ranges::find(sections, key, member);
    return found == sections.end() ? RulesText::Section() : *found;
}

} // namespace

QString LessonWords::firstIdea(const Variant& rules)
{
    return rules.isOfFirstFamily() && rules.base.origin == Origin::SownOnLap
               ? tr("Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.")
               : QString();
}

QString LessonWords::success(Skill skill, const Recap& move)
{
    if (skill == Skill::Defend) {
        return tr("Your opponent now has nothing to capture.");
    }
    if (move.tuzdyk) {
        return tr("That pit is yours for the rest of the game.");
    }
    if (move.captured > 0) {
        return tr("Your move ended in just the right pit, and you captured %n stone(s).", nullptr,
                  move.captured);
    }
    if (move.extraTurn && move.landing.isStore() && skill != Skill::SowIntoStore) {
        return tr("Your last stone landed in your store, so you move again.");
    }
    if (move.relays > 0) {
        return tr("The sowing met more stones, and went on with them %n time(s).", nullptr, move.relays);
    }
    if (move.passed) {
        return tr("Your opponent has no stones to sow, so you move again.");
    }
    return move.sowsInto(Place::store(move.move.side())) ? tr("A stone in your store is yours for good.")
                                                         : tr("One stone fell into each pit along the way.");
}

QString LessonWords::aim(const Variant& rules)
{
    if (!rules.countsStones()) {
        return tr("The two rows on your side are yours, and you sow only round those.");
    }
    return tr("The fuller store wins.");
}

LessonWords::Wording LessonWords::wording(const Variant& rules, Skill skill)
{
    Wording said = firstFamilyWording(rules, skill);
    if (rules.isOfFirstFamily()) {
        return said;
    }
    const RulesText::Section section = sectionWith(rules, std::optional(skill), &RulesText::Section::skill);
    if (!section.title.isEmpty()) {
        said.heading = section.title;
        said.rule = section.text;
    }
    if (const auto [task, tip] = worldTask(rules, skill); !task.isEmpty()) {
        said.task = task;
        said.tip = tip;
    }
    return said;
}

std::pair<QString, QString> LessonWords::worldTask(const Variant& rules, Skill skill)
{
    const QString tryOthers = tr("Point at each of your pits, and watch where the move would end.");
    const QString facing = tr("Look for an occupied front pit of yours that faces stones.");
    switch (skill) {
    case Skill::Relay:
        return {tr("Start a relay."), tryOthers};
    case Skill::CaptureAtEnd:
        return {tr("Capture some stones."), rules.countsStones() ? tryOthers : facing};
    case Skill::CaptureRun:
        return {tr("Capture several pits with one move."), tryOthers};
    case Skill::CaptureTwice:
        return {tr("Capture twice in one move."), tryOthers};
    case Skill::MakeFourOnTheWay:
        return {tr("Make a four in a pit of your own."), tr("Sow past a pit of yours that holds three.")};
    case Skill::TakeMandarin:
        return {tr("Capture a mandarin."),
                tr("End your sowing so that one empty field lies before the square.")};
    case Skill::SowLong:
        return {tr("Make a long sowing."), tr("Choose the pit with the most stones.")};
    case Skill::SlamAndFeed:
        return {tr("Capture all your opponent's stones."), tryOthers};
    case Skill::NamuaTakasa:
        return {tr("Bring in a stone, and sow it either way."), tryOthers};
    case Skill::NamuaCapture:
    case Skill::MtajiCapture:
        return {tr("Capture some stones."), facing};
    case Skill::Safari:
        return {tr("Capture, reach your house, and go on safari."),
                tr("Send the captured stones in from the side that ends in your house.")};
    case Skill::Reverse:
        return {tr("Capture by reversing."), tr("Try one of your four leftmost pits.")};
    case Skill::TakeBothEnds:
    case Skill::Win:
        return {tr("Win the game with this move."), tryOthers};
    default:
        return {};
    }
}

LessonWords::Wording LessonWords::firstFamilyWording(const Variant& rules, Skill skill)
{
    const auto quoting = [&rules](Feature feature, const QString& task, const QString& tip) {
        const auto section = sectionWith(rules, std::optional(feature), &RulesText::Section::feature);
        return Wording{section.title, section.text, task, tip};
    };
    const auto quotingTitle = [&rules](const QString& title, const QString& task, const QString& tip) {
        return Wording{title, sectionWith(rules, title, &RulesText::Section::title).text, task, tip};
    };
    const QString reachFurther = tr("Try a pit with more stones, or one further along the row.");
    const QString capture = tr("Capture some stones.");
    const QString emptyRow = tr("Look for a move that leaves a row empty.");

    switch (skill) {
    case Skill::SowIntoStore:
        return quoting(Feature::Sowing, tr("Sow a stone into your store."), reachFurther);
    case Skill::SowAcross:
        return quoting(Feature::Sowing, tr("Sow into your opponent's row."), reachFurther);
    case Skill::ExtraTurn:
        return quoting(Feature::ExtraTurn, tr("Earn an extra turn."),
                       tr("Find the pit whose stones reach exactly to your store."));
    case Skill::Relay:
        return quoting(Feature::Relay, tr("Start a relay."), tr("Aim for a pit that already holds stones."));
    case Skill::RelayIntoStore:
        return {tr("Relaying home"), tr("A relay that ends in your store earns an extra turn too."),
                tr("End a relay in your store."), tr("Aim for a pit that is one stone short of your store.")};
    case Skill::CaptureOpposite:
        return quoting(Feature::OwnPitCapture, capture, tr("Aim for an empty pit of yours that faces stones."));
    case Skill::CaptureTwoOrThree:
        return quoting(Feature::OpponentPitCapture, capture,
                       tr("Aim for a pit of your opponent's with one or two stones."));
    case Skill::CaptureRun:
        return {tr("Capturing a run"),
                tr("After a capture, look at the pit before it. If that holds two or three, you take it too, "
                   "and so on back along your opponent's row."),
                tr("Capture several pits with one move."), tr("Aim for the far end of the small pits.")};
    case Skill::CaptureEven:
        return quoting(Feature::OpponentPitCapture, capture,
                       tr("Aim for a pit of your opponent's with an odd number of stones."));
    case Skill::AvoidGrandSlam:
        return quoting(Feature::GrandSlam, capture, tr("Take one pit and leave the other."));
    case Skill::ClaimTuzdyk:
        return quoting(Feature::Tuzdyk, tr("Claim a tuzdyk."),
                       tr("Aim for a pit of your opponent's with two stones."));
    case Skill::SowIntoTuzdyk:
        return {tr("Using your tuzdyk"),
                tr("The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store."),
                tr("Sow a stone into your tuzdyk."), reachFurther};
    case Skill::Defend:
        return {tr("Defending"),
                tr("Your opponent captures in the same way. Watch for a full pit of yours that faces an empty "
                   "one."),
                tr("End your turn so that nothing can be captured."),
                tr("Move the stones that are in danger.")};
    case Skill::Feed:
        return quotingTitle(RulesText::tr("Feeding"), tr("Sow into your opponent's row."), reachFurther);
    case Skill::ForcePass:
        return quotingTitle(RulesText::tr("Passing"), tr("Make your opponent pass."), emptyRow);
    default:
        break;
    }
    return quotingTitle(RulesText::tr("The end"), tr("Win the game with this move."),
                        rules.base.ending == Ending::MajorityOrNoMove
                            ? tr("Look for a capture that takes your store past half of the stones.")
                            : emptyRow);
}

} // namespace sowstone
