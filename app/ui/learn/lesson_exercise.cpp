#include "app/ui/learn/lesson_exercise.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/game_words.h"
#include "app/text/piece_words.h"
#include "app/text/play_words.h"
#include "app/text/result_words.h"
#include "app/text/strings.h"
#include "engine/learn/example.h"

namespace sowstone {

LessonExercise::LessonExercise(QObject* parent) : Exercise(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, [this] {
        m_steps = LessonWords::lesson(m_game);
        emit changed();
    });
}

QList<bool> LessonExercise::ticks() const
{
    QList<bool> all;
    for (int step = 0; step <= steps(); ++step) {
        all << m_ticked.contains(step);
    }
    return all;
}

QString LessonExercise::title() const
{
    return GameWords::nearest(m_game).name + " · " + heading();
}

QString LessonExercise::heading() const
{
    return PieceWords::of(m_game).applied(current().wording.heading);
}

QString LessonExercise::task() const
{
    if (m_step == 0) {
        return tr("The next steps show you how.");
    }
    return isReading() ? tr("Read this rule, and go on.") : current().wording.task;
}

void LessonExercise::open(const QString& rules)
{
    m_game = readRules(rules).value_or(Rules());
    m_steps = LessonWords::lesson(m_game);
    const int done = learning().stepsDone(m_game);
    m_ticked = learning().progress().ticks(toQString(m_game), steps());
    // It is taken up at the first step without a tick.
    goTo(!m_ticked.empty() && done < steps() ? done + 1 : 0);
    learning().answerOffer();
}

void LessonExercise::goTo(int step)
{
    if (step < 0 || step > steps()) {
        return;
    }
    m_step = step;
    m_revealed = false;
    m_asked = current().position;
    if (const auto example =
            current().topic && !m_asked ? findExample(m_game, *current().topic) : std::nullopt) {
        m_asked = example->position;
    }
    ask(m_game, m_asked.value_or(m_game.start()));
    if (isReading()) {
        tick();
        enter(Done);
    }
}

void LessonExercise::reveal()
{
    retry();
    if (m_asked) {
        m_revealed = true;
        const std::vector<Move> moves = legalMoves(m_game, *m_asked);
        answer(*std::ranges::find_if(moves, [this](const Move& move) { return isRight(move); }));
    }
}

void LessonExercise::answer(const Move& move)
{
    Events events;
    m_outcome = sowstone::play(m_game, m_asked.value(), move, &events);
    m_answer = summaryOf(m_game, *m_asked, move, events);
    showMove(move, events);
}

void LessonExercise::moveShown()
{
    const bool right = isRight(m_answer.move);
    if (right && !m_revealed) {
        tick();
    }
    enter(right ? Done : Missed);
    pointOut(right ? CellSet() : pitInQuestion(), leavesThreat() ? BoardModel::Loss : BoardModel::Landing);
}

bool LessonExercise::isRight(const Move& move) const
{
    return shows(current().topic.value(), m_game, m_asked.value(), move);
}

void LessonExercise::tick()
{
    if (m_step > 0) {
        learning().markStepDone(m_game, m_step);
    }
    m_ticked.insert(m_step);
}

QString LessonExercise::remark() const
{
    switch (phase()) {
    case Asking:
        return preview() ? PlayWords::preview(*preview(), m_game)
                         : tr("Point at a pit to see where its stones would go.");
    case Missed:
        return whatWentWrong() + ' ' + current().wording.tip;
    case Done:
        return isReading() ? QString() : praise();
    case Watching:
        break;
    }
    return {};
}

QString LessonExercise::praise() const
{
    if (m_revealed) {
        return joinSentences({PlayWords::preview(m_answer, m_game), tr("Now try it yourself.")});
    }
    const bool wins = m_step == steps() && m_outcome.result == GameResult::SouthWon;
    if (!wins || !isComplete()) {
        return joinSentences({tr("Well done!"), LessonWords::success(current().topic.value().skill, m_answer),
                              wins ? ResultWords::tr("You win!") : QString()});
    }
    return m_game.countsStones() ? tr("You win by %1 to %2, and you are ready for a real game.")
                                       .arg(QString::number(m_outcome.store(Side::South)),
                                            QString::number(m_outcome.store(Side::North)))
                                 : tr("You win, and you are ready for a real game.");
}

QString LessonExercise::whatWentWrong() const
{
    const MoveSummary& move = m_answer;
    if (move.grandSlam) {
        return tr("Close! That would take every stone, so it captures nothing.");
    }
    if (leavesThreat()) {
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

bool LessonExercise::leavesThreat() const
{
    return current().topic == Topic(Skill::Defend) && m_outcome.toMove() == Side::North;
}

CellSet LessonExercise::pitInQuestion() const
{
    if (leavesThreat()) {
        return {capturingMove(m_game, m_outcome).value().pit};
    }
    return m_game.shape().hasPit(m_answer.landing) ? CellSet{m_answer.landing} : CellSet();
}

} // namespace sowstone
