#include "app/ui/training/ending_practice.h"

#include "app/text/error_words.h"
#include "app/text/notation_words.h"
#include "app/text/player_words.h"
#include "engine/coach/practice.h"

namespace sowstone {

void EndingPractice::begin(const QString& rules, const QString& position)
{
    const Game given = readGame(rules, position).value_or(Game());
    m_misses = 0;
    if (!position.isEmpty()) {
        take(given);
        return;
    }
    setUp(isStarted() ? game() : given, seated(m_name, learner()), learner());
    say(Unjudged, [] { return tr("Looking for a won ending…"); });
    consult([this, given, seed = m_seed++](Analyst& analyst, const std::stop_token& stop) {
        return [this, found = wonEnding(analyst, given.rules(), seed, stop)] {
            if (found) {
                take(*found);
            } else {
                say(Unjudged, [] { return tr("No won ending was found for these rules."); });
                finish();
            }
        };
    });
}

void EndingPractice::take(const Game& ending)
{
    const Side side = ending.position().toMove();
    setUp(ending, seated(m_name, side), side);
    const auto decline = [this] {
        say(Unjudged, [] { return tr("No win can be proved here. Try a later position."); });
        finish();
    };
    if (ending.isOver() || ending.position().together) {
        decline();
        return;
    }
    say(Unjudged, [] { return tr("Let me see…"); });
    withValues([this, decline](const Values& values) {
        const Game here = game();
        const auto loses = [&here](const MoveValue& value) {
            return value.proven && -value.score >= here.rules().end().margin * scorePerStone;
        };
        if (std::ranges::all_of(values, loses)) {
            setUp(here, seated(m_name, opponent(learner())), opponent(learner()));
        } else if (!winsSurely(values.front(), here.rules())) {
            decline();
            return;
        }
        say(Unjudged, [] { return tr("This is won for you. Win it against the best defence."); });
        proceed();
    });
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
