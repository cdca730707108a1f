#include "app/ui/learn/lesson_exercise.h"

#include "app/words/game_words.h"
#include "app/words/move_words.h"
#include "app/words/rules_text.h"
#include "app/words/strings.h"

namespace sowstone {
namespace {

/// Lessons quote the rules page, so that the two agree and are translated once.
template<class Key, class Member>
RulesText::Section sectionWith(const Rules& rules, const Key& key, Member member)
{
    const auto sections = RulesText::sections(rules);
    const auto found = std::ranges::find(sections, key, member);
    return found == sections.end() ? RulesText::Section() : *found;
}

} // namespace

QString LessonExercise::rules() const
{
    return toQString(m_game);
}

QString LessonExercise::title() const
{
    //: A game and a step of its lesson: "Kalah: Extra turn"
    return tr("%1: %2").arg(GameWords::title(m_game), wording().heading);
}

QString LessonExercise::explanation() const
{
    if (m_step > 0) {
        return wording().rule;
    }
    const QString aim = m_game.drawnClockwise
                            ? tr("The bottom row and the store on the left are yours. The fuller store wins.")
                            : tr("The bottom row and the store on the right are yours. The fuller store wins.");
    return aim + ' ' + wording().rule;
}

QString LessonExercise::task() const
{
    return wording().task;
}

void LessonExercise::open(const QString& game)
{
    if (const Rules* rules = findGame(game.toStdString())) {
        m_game = *rules;
        m_steps = lessonFor(m_game);
        m_stepsDone = learning().stepsDone(m_game);
        goTo(m_stepsDone < steps() ? m_stepsDone : 0);
        learning().answerOffer();
    }
}

void LessonExercise::goTo(int step)
{
    if (step >= 0 && step < steps()) {
        m_step = step;
        ask(m_game, current().position);
    }
}

void LessonExercise::answer(Cell pit)
{
    m_answer.clear();
    m_outcome = sowstone::play(m_game, current().position, pit, m_answer);
    showMove(m_answer);
}

void LessonExercise::moveShown()
{
    const bool right = completes(m_game, current(), summarize(m_answer).pit);
    if (right) {
        m_stepsDone = std::max(m_stepsDone, m_step + 1);
        learning().markStepsDone(m_game, m_stepsDone);
    }
    enter(right ? Done : Missed);
}

QString LessonExercise::remark() const
{
    switch (phase()) {
    case Asking:
        return preview() ? MoveWords::preview(*preview())
                         : tr("Point at a pit to see where its stones would go.");
    case Missed:
        return whatWentWrong() + ' ' + wording().tip;
    case Done:
        return m_outcome.isOver() ? tr("You win by %1 to %2, and you are ready for a real game.")
                                        .arg(m_outcome.store(Side::South))
                                        .arg(m_outcome.store(Side::North))
                                  : tr("Well done!");
    case Watching:
        break;
    }
    return {};
}

QString LessonExercise::whatWentWrong() const
{
    const MoveSummary move = summarize(m_answer);
    if (move.grandSlam) {
        return tr("Close! That would take every stone, so it captures nothing.");
    }
    if (current().skill == Skill::Defend && m_outcome.toMove() == Side::North) {
        return tr("Not quite: your opponent can still capture by playing %1.")
            .arg(toQString(capturingMove(m_game, m_outcome).value()));
    }
    if (move.captured > 0) {
        return tr("A good capture, but not the one we are after.");
    }
    if (move.landing.isStore()) {
        return tr("Not quite: your last stone landed in your store.");
    }
    return tr("Not quite: your last stone landed in %1, which now holds %n.", nullptr, m_outcome[move.landing])
        .arg(toQString(move.landing));
}

LessonExercise::Wording LessonExercise::wording() const
{
    const auto quoting = [this](Feature feature, const QString& task, const QString& tip) {
        const auto section = sectionWith(m_game, std::optional(feature), &RulesText::Section::feature);
        return Wording{section.title, section.text, task, tip};
    };
    const auto quotingTitle = [this](const QString& title, const QString& task, const QString& tip) {
        return Wording{title, sectionWith(m_game, title, &RulesText::Section::title).text, task, tip};
    };
    const QString reachFurther = tr("Try a pit with more stones, or one further along the row.");
    const QString capture = tr("Capture some stones.");
    const QString emptyRow = tr("Look for a move that leaves a row empty.");

    switch (current().skill) {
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
    case Skill::Win:
        break;
    }
    return quotingTitle(RulesText::tr("The end"), tr("Win the game with this move."),
                        m_game.ending == Ending::MajorityOrNoMove
                            ? tr("Look for a capture that takes your store past half of the stones.")
                            : emptyRow);
}

} // namespace sowstone
