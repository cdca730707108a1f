#include "app/ui/training/move_guessing.h"

#include "app/support/language.h"
#include "app/text/move_words.h"
#include "app/text/notation_words.h"
#include "engine/coach/practice.h"

namespace sowstone {

void MoveGuessing::begin(const GameSnapshot& source, bool south)
{
    const Side side = south ? Side::South : Side::North;
    m_whole = source.stored.game;
    m_asked = m_same = m_points = 0;
    std::size_t first = source.ply;
    while (first < m_whole.ply() && !hasChoice(side, m_whole.rules(), m_whole.positionAt(first))) {
        ++first;
    }
    setUp(m_whole.upTo(first < m_whole.ply() ? source.ply : 0), source.stored.players(), side);
    say(Unjudged, [name = players()[side].name] { return tr("What did %1 play here?").arg(name); });
    proceed();
}

void MoveGuessing::proceed()
{
    if (game().ply() >= m_whole.ply()) {
        say(verdict(), [last = m_asked > 0 ? remark() : QString()] {
            return joinSentences({last, tr("The game ends here.")});
        });
        finish();
    } else if (!game().isOver() && hasChoice(learner(), m_whole.rules(), m_whole.positionAt(game().ply()))) {
        withValues();
        ask();
    } else {
        playOn();
    }
}

void MoveGuessing::playOn()
{
    perform(nextMove(), [this] { proceed(); });
}

void MoveGuessing::judge(const std::optional<Move>& move)
{
    if (move && move != nextMove()) {
        say(Unjudged, [] { return tr("Let me see…"); });
        withValues([this, guess = *move](const Values& values) { score(guess, values); });
        return;
    }
    ++m_asked;
    m_same += move ? 1 : 0;
    m_points += move ? pointsPerGuess : 0;
    say(move ? Right : Unjudged, [guessed = move.has_value(), name = players()[learner()].name,
                                  played = NotationWords::numbered(game(), nextMove())] {
        return (guessed ? tr("Yes, %1 played %2.") : MoveWords::tr("%1 played %2.")).arg(name, played);
    });
    playOn();
}

void MoveGuessing::score(const Move& guess, const Values& values)
{
    const int points = pointsFor(game(), values, guess, nextMove());
    const auto lossOf = [&](const Move& move) { return judgementOf(game(), values, move).stonesLost(); };
    const bool isBetter = lossOf(guess) < lossOf(nextMove());
    ++m_asked;
    m_points += points;
    say(points == pointsPerGuess ? Right : Wrong,
        [points, isBetter, name = players()[learner()].name,
         played = NotationWords::numbered(game(), nextMove()), own = NotationWords::move(game(), guess)] {
            //: %1 is the move that was guessed
            const QString worth = points < pointsPerGuess ? tr("Your %1 is weaker.")
                                  : isBetter              ? tr("Your %1 is even better.")
                                                          : tr("Your %1 is no worse.");
            return joinSentences(
                {MoveWords::tr("%1 played %2.").arg(name, played), worth.arg(own),
                 tr("Points: %1 of %2.").arg(QString::number(points), QString::number(pointsPerGuess))});
        });
    playOn();
}

QString MoveGuessing::tally() const
{
    //: The sum so far, and how many guesses were the very move of the game
    return m_asked == 0 ? QString()
                        : tr("Score: %1 of %2 · Same move: %3 of %4")
                              .arg(QString::number(m_points), QString::number(pointsPerGuess * m_asked),
                                   QString::number(m_same), QString::number(m_asked));
}

} // namespace sowstone
