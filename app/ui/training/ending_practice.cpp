#include "app/ui/training/ending_practice.h"

#include "app/text/notation_words.h"
#include "app/text/player_words.h"
#include "engine/coach/practice.h"

namespace sowstone {

void EndingPractice::begin(const GameSnapshot& source)
{
    m_misses = 0;
    take(source.stored.game, source.stored.game.position().toMove(), true);
}

void EndingPractice::find(const GameSnapshot& source)
{
    const Game& given = source.stored.game;
    m_misses = 0;
    setUp(isStarted() ? game() : given, seated(m_name, learner()), learner());
    say(Unjudged, [] { return tr("Looking for a won ending…"); });
    consult([this, given, seed = m_seed++](Analyst& analyst, const std::stop_token& stop) {
        return [this, found = wonEnding(analyst, given.rules(), seed, stop)] {
            if (found) {
                take(*found, found->position().toMove(), false);
            } else {
                say(Unjudged, [] { return tr("No won ending was found for these rules."); });
                finish();
            }
        };
    });
}

void EndingPractice::take(const Game& ending, Side learner, bool mayChangeSides)
{
    m_declined = false;
    setUp(ending, seated(m_name, learner), learner);
    if (ending.isOver() || ending.position().together) {
        ending.isOver() ? proceed() : decline();
        return;
    }
    const auto accept = [this] {
        say(Unjudged, [] { return tr("This is won for you. Win it against the best defence."); });
        proceed();
    };
    say(Unjudged, [] { return tr("Let me see…"); });
    withValues([=, this](const Values& values) {
        const MoveValue& best = values.front();
        if (ending.position().toMove() != learner) {
            // The win is looked for once the defence has chosen.
            perform(best.move, [=, this] { take(Game(game()), learner, false); });
        } else if (winsSurely(best, ending.rules())) {
            accept();
        } else if (best.score < 0 && mayChangeSides) {
            take(ending, opponent(learner), false);
        } else {
            consult([=, this](Analyst& analyst, const std::stop_token& stop) {
                return
                    [=, this, wins = winsSurely(closerLook(analyst, ending, best.move, stop), ending.rules())] {
                        wins ? accept() : decline();
                    };
            });
        }
    });
}

void EndingPractice::decline()
{
    m_declined = true;
    say(Unjudged, [] { return tr("No win can be proved here. Try a later position."); });
    finish();
}

void EndingPractice::judge(const std::optional<Move>& move)
{
    withValues([this, move](const Values& values) { weigh(move, values); });
}

void EndingPractice::weigh(const std::optional<Move>& move, const Values& values)
{
    const Move& best = values.front().move;
    if (!move) {
        ++m_misses;
        say(Unjudged, [name = NotationWords::move(game(), best)] { return tr("%1 keeps the win.").arg(name); });
        ask(best);
        return;
    }
    const MoveValue& value = *std::ranges::find(values, *move, &MoveValue::move);
    // The last move had a proof, so the best must pass even where that is not found again.
    if (value.proven || value.move == best) {
        answer(value, value.move == best || winsSurely(value, game().rules()));
        return;
    }
    say(Unjudged, [] { return tr("Let me see…"); });
    consult([this, here = game(), move = *move](Analyst& analyst, const std::stop_token& stop) {
        return [this, closer = closerLook(analyst, here, move, stop)] {
            answer(closer, winsSurely(closer, game().rules()));
        };
    });
}

void EndingPractice::answer(const MoveValue& value, bool wins)
{
    const QString name = NotationWords::move(game(), value.move);
    if (wins) {
        say(Right, [played = NotationWords::numbered(game(), value.move)] {
            return tr("Yes, %1 kept the win.").arg(played);
        });
        perform(value.move, [this] { proceed(); });
        return;
    }
    ++m_misses;
    say(Wrong, [name, proven = value.proven] {
        return (proven ? tr("%1 lets the win slip. Try another move.")
                       : tr("After %1 no win can be proved. Try another move."))
            .arg(name);
    });
    ask();
}

void EndingPractice::proceed()
{
    const Game& here = game();
    if (const auto outcome = here.outcome()) {
        const bool won = outcome->winner == learner();
        say(won ? Right : Unjudged, [this, won, outcome] {
            return won ? tr("You have won it. Well done!") : PlayerWords::gameOver(players(), *outcome);
        });
        finish();
    } else if (here.position().toMove() == learner()) {
        withValues();
        ask();
    } else {
        withValues([this](const Values& values) { perform(values.front().move, [this] { proceed(); }); });
    }
}

QString EndingPractice::tally() const
{
    //: How many answers were wrong or given away
    return m_misses == 0 ? QString() : tr("Misses: %L1").arg(m_misses);
}

} // namespace sowstone
