#include "app/ui/learn/lesson_exercise.h"

#include "app/support/language.h"
#include "app/text/game_words.h"
#include "app/text/move_words.h"
#include "app/text/strings.h"

namespace sowstone {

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
    const QString first = m_step == 0 ? LessonWords::firstIdea(m_game) : QString();
    return first.isEmpty() ? wording().rule : first;
}

QString LessonExercise::task() const
{
    return wording().task;
}

void LessonExercise::open(const QString& game)
{
    // A player's own game has no lesson, so a newcomer to it gets the first.
    const Rules* rules = findGame(game.toStdString());
    m_game = rules != nullptr ? *rules : Rules();
    m_steps = lessonFor(m_game);
    m_stepsDone = learning().stepsDone(m_game);
    goTo(m_stepsDone < steps() ? m_stepsDone : 0);
    learning().answerOffer();
}

void LessonExercise::goTo(int step)
{
    if (step >= 0 && step < steps()) {
        m_step = step;
        ask(m_game, current().position);
    }
}

void LessonExercise::answer(const Move& move)
{
    Events events;
    m_outcome = sowstone::play(m_game, current().position, move, &events);
    m_answer = summaryOf(m_game, current().position, move, events);
    showMove(move, events);
}

void LessonExercise::moveShown()
{
    const bool right = shows(current().skill, m_game, current().position, m_answer.move);
    if (right) {
        m_stepsDone = std::max(m_stepsDone, m_step + 1);
        learning().markStepsDone(m_game, m_stepsDone);
    }
    enter(right ? Done : Missed);
    pointOut(right ? CellSet() : pitInQuestion());
}

QString LessonExercise::remark() const
{
    switch (phase()) {
    case Asking:
        return preview() ? MoveWords::preview(*preview(), m_game)
                         : tr("Point at a pit to see where its stones would go.");
    case Missed:
        return whatWentWrong() + ' ' + wording().tip;
    case Done:
        if (m_outcome.isOver() && !m_game.countsStones()) {
            return tr("You win, and you are ready for a real game.");
        }
        return m_outcome.isOver()
                   ? tr("You win by %1 to %2, and you are ready for a real game.")
                         .arg(QString::number(m_outcome.store(Side::South)),
                              QString::number(m_outcome.store(Side::North)))
                   : joinSentences({tr("Well done!"), LessonWords::success(current().skill, m_answer),
                                    m_step == 0 ? LessonWords::aim(m_game) : QString()});
    case Watching:
        break;
    }
    return {};
}

QString LessonExercise::whatWentWrong() const
{
    const MoveSummary& move = m_answer;
    if (move.grandSlam) {
        return tr("Close! That would take every stone, so it captures nothing.");
    }
    if (current().skill == Skill::Defend && m_outcome.toMove() == Side::North) {
        return tr("Not quite: your opponent can still capture, from the marked pit.");
    }
    if (move.captured > 0) {
        return tr("A good capture, but not the one we are after.");
    }
    if (move.landing.isStore()) {
        return tr("Not quite: your last stone landed in your store.");
    }
    if (!m_game.shape().hasPit(move.landing) || move.ended) {
        return tr("Not quite.");
    }
    return tr("Not quite: your last stone landed in the marked pit, which now holds %n.", nullptr,
              m_outcome[move.landing]);
}

CellSet LessonExercise::pitInQuestion() const
{
    if (current().skill == Skill::Defend && m_outcome.toMove() == Side::North) {
        return {capturingMove(m_game, m_outcome).value().pit};
    }
    return m_game.shape().hasPit(m_answer.landing) ? CellSet{m_answer.landing} : CellSet();
}

} // namespace sowstone
