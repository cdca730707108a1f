#include "app/text/lesson_words.h"

#include "app/support/language.h"
#include "engine/learn/lesson.h"

namespace sowstone {
namespace {

/// The section of the rules that a step quotes, if there is one.
RulesText::Section sectionFor(const Rules& rules, Skill skill)
{
    using enum Skill;
    const std::vector<CaptureRule>& captures = rules.mechanisms().captures;
    const auto takesLast = [](const CaptureRule& rule) { return rule.takes == CaptureRule::Takes::Last; };
    Topic wanted = skill == SowIntoStore ? SowAcross : skill == AvoidGrandSlam ? GrandSlam : skill;
    if (skill == CaptureOpposite || skill == CaptureAtEnd) {
        wanted = {CaptureAtEnd, 0};
    } else if (skill == CaptureTwoOrThree || skill == CaptureEven) {
        wanted = {CaptureAtEnd, static_cast<int>(std::ranges::find_if(captures, takesLast) - captures.begin())};
    }
    const QString title = skill == Win         ? RulesText::tr("The end")
                          : skill == ForcePass ? RulesText::tr("Passing")
                                               : QString();
    const auto sections = RulesText::sections(rules);
    const auto found = std::ranges::find_if(
        sections, [&](const auto& one) { return one.topic == wanted || one.title == title; });
    return found == sections.end() ? RulesText::Section() : *found;
}

} // namespace

std::vector<LessonWords::Step> LessonWords::lesson(const Rules& rules)
{
    const std::vector<LessonStep> listed = listedLesson(rules);
    std::vector<Step> steps = composedSteps(rules);
    if (listed.empty()) {
        return steps;
    }
    steps.resize(1);
    for (const auto& [skill, position] : listed) {
        steps.push_back({wording(rules, skill), skill, position});
    }
    // Where this is all there is to know, it stands for the whole rule of sowing.
    if (rules.traits().sowsStore && rules.sow().first == FirstStone::Next && !rules.sow().skipsFirstOrigin) {
        steps[1].wording.rule =
            tr("Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.");
    }
    return steps;
}

std::vector<LessonWords::Step> LessonWords::composedSteps(const Rules& rules)
{
    std::vector<Step> steps;
    for (const RulesText::Section& section : RulesText::lessons(rules)) {
        Step step{{section.title, abridged(rules, section), {}, {}},
                  section.title == RulesText::tr("The end") ? Skill::Win : section.topic};
        if (step.topic == Topic(Skill::SowAcross) && rules.traits().sowsStore) {
            step.topic = Skill::SowIntoStore;
        }
        if (step.topic) {
            std::tie(step.wording.task, step.wording.tip) = taskAndTip(rules, step.topic->skill);
        }
        steps.push_back(step);
    }
    // Opening together needs the rules of sowing, and the winning move comes after any word on rounds.
    for (const Topic late : {Skill::OpenTogether, Skill::Win}) {
        std::ranges::stable_partition(steps, [late](const Step& step) { return step.topic != late; });
    }
    return steps;
}

QString LessonWords::success(Skill skill, const MoveSummary& move)
{
    if (skill == Skill::Defend) {
        return tr("Your opponent now has nothing to capture.");
    }
    if (skill == Skill::OpenTogether) {
        return tr("Both of you sowed at the same time.");
    }
    if (move.grandSlam) {
        return RulesText::tr(
            "A move that would capture all your opponent's stones is allowed, but it captures nothing.");
    }
    if (move.tuzdyk || !move.claimed.empty()) {
        return tr("That pit is yours for the rest of the game.");
    }
    if (skill == Skill::MakeFourOnTheWay) {
        return tr("You won %n stone(s) on the way.", nullptr, move.captured);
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
    return move.sowsInto(Cell::store(move.move.side())) ? tr("A stone in your store is yours for good.")
                                                        : tr("One stone fell into each pit along the way.");
}

LessonWords::Wording LessonWords::wording(const Rules& rules, Skill skill)
{
    const RulesText::Section section = sectionFor(rules, skill);
    const auto [heading, rule] =
        section.title.isEmpty() ? ownRule(skill) : std::pair(section.title, abridged(rules, section));
    const auto [task, tip] = taskAndTip(rules, skill);
    return {heading, rule, task, tip};
}

QString LessonWords::abridged(const Rules& rules, const RulesText::Section& section)
{
    if (section.title == RulesText::tr("The end") && rules.end().majority && rules.end().margin == 1 &&
        rules.rounds().count == 1) {
        return tr("Get more than half of all the stones into your store, and you win.");
    }
    return section.text;
}

std::pair<QString, QString> LessonWords::ownRule(Skill skill)
{
    switch (skill) {
    case Skill::RelayIntoStore:
        return {tr("Relaying home"), tr("A relay that ends in your store earns an extra turn too.")};
    case Skill::CaptureRun:
        return {
            tr("Capturing a run"),
            tr("After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent's row.")};
    case Skill::SowIntoTuzdyk:
        return {tr("Using your tuzdyk"),
                tr("The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.")};
    case Skill::Defend:
        return {
            tr("Defending"),
            tr("Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.")};
    default:
        return {};
    }
}

QString LessonWords::rareTask(Skill skill)
{
    switch (skill) {
    case Skill::ClaimPit:
        return tr("Claim a pit.");
    case Skill::OpenTogether:
        return tr("Your opponent has chosen. Now choose any pit of yours.");
    case Skill::Raid:
        return tr("Raid your opponent's claimed pit.");
    case Skill::GrandSlam:
        return tr("Try to capture all your opponent's stones.");
    case Skill::CaptureLoneStone:
        return tr("End in an empty pit that faces no stones.");
    case Skill::EmptyTheirFields:
        return tr("Leave all your opponent's pits empty.");
    case Skill::Takasia:
        return tr("Put a pit under takasia.");
    default:
        return {};
    }
}

std::pair<QString, QString> LessonWords::taskAndTip(const Rules& rules, Skill skill)
{
    const QString tryOthers = tr("Point at each of your pits, and watch where the move would end.");
    const QString reachFurther = tr("Try a pit with more stones, or one further along the row.");
    const QString emptyRow = tr("Look for a move that leaves a row empty.");
    const QString capture = tr("Capture some stones.");
    const QString win = tr("Win the game with this move.");
    switch (skill) {
    case Skill::SowIntoStore:
        return {tr("Sow a stone into your store."), reachFurther};
    case Skill::SowAcross:
    case Skill::Feed:
        return {tr("Sow into your opponent's row."), reachFurther};
    case Skill::ExtraTurn:
        return {tr("Earn an extra turn."), tr("Find the pit whose stones reach exactly to your store.")};
    case Skill::Relay:
        return {tr("Start a relay."),
                rules.traits().sowsStore ? tr("Aim for a pit that already holds stones.") : tryOthers};
    case Skill::RelayIntoStore:
        return {tr("End a relay in your store."), tr("Aim for a pit that is one stone short of your store.")};
    case Skill::CaptureOpposite:
        return {capture, tr("Aim for an empty pit of yours that faces stones.")};
    case Skill::CaptureTwoOrThree:
        return {capture, tr("Aim for a pit of your opponent's with one or two stones.")};
    case Skill::CaptureRun:
        return {tr("Capture several pits with one move."),
                rules.traits().hasRelays
                    ? tryOthers
                    : tr("Look for small pits side by side, and end in the last of them.")};
    case Skill::CaptureEven:
        return {capture, tr("Aim for a pit of your opponent's with an odd number of stones.")};
    case Skill::AvoidGrandSlam:
        return {capture, tr("Take one pit and leave the other.")};
    case Skill::ClaimTuzdyk:
        return {tr("Claim a tuzdyk."), tr("Aim for a pit of your opponent's with two stones.")};
    case Skill::SowIntoTuzdyk:
        return {tr("Sow a stone into your tuzdyk."), reachFurther};
    case Skill::Defend:
        return {tr("End your turn so that nothing can be captured."),
                tr("Move the stones that are in danger.")};
    case Skill::ForcePass:
        return {tr("Make your opponent pass."), emptyRow};
    case Skill::CaptureTwice:
        return {tr("Capture twice in one move."), tryOthers};
    case Skill::MakeFourOnTheWay:
        return rules.mechanisms().harvest.count == 4 && rules.mechanisms().harvest.row != Whose::Opponent
                   ? std::pair(tr("Make a four in a pit of your own."),
                               tr("Sow past a pit of yours that holds three."))
                   : std::pair(tr("Win stones on the way."), tryOthers);
    case Skill::TakeMandarin:
        return {tr("Capture a mandarin."), tr("End your sowing so that one empty pit lies before the square.")};
    case Skill::SowLong:
        return {tr("Make a long sowing."), tr("Choose the pit with the most stones.")};
    case Skill::SlamAndFeed:
        return {tr("Capture all your opponent's stones."), tryOthers};
    case Skill::NamuaTakasa:
        return {tr("Bring in a stone, and sow it either way."), tryOthers};
    case Skill::Safari:
        return {tr("Capture, reach your house, and go on safari."),
                tr("Send the captured stones in from the side that ends in your house.")};
    case Skill::Reverse:
        return {tr("Capture by reversing."), tr("Try one of your four leftmost pits.")};
    case Skill::TakeBothEnds:
    case Skill::Win:
        return {win, rules.end().majority
                         ? tr("Look for a capture that takes your store past half of the stones.")
                     : rules.traits().sowsStore ? emptyRow
                                                : tryOthers};
    default:
        if (const QString task = rareTask(skill); !task.isEmpty()) {
            return {task, tryOthers};
        }
        return {capture, rules.shape().hasFourRows()
                             ? tr("Look for an occupied front pit of yours that faces stones.")
                             : tryOthers};
    }
}

} // namespace sowstone
