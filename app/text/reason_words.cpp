#include "app/text/reason_words.h"

#include "app/support/language.h"
#include "app/text/advice_words.h"
#include "app/text/coach_words.h"
#include "app/text/player_words.h"

namespace sowstone {

QString ReasonWords::of(const Judgement& judgement, const Players& players, const Rules& rules)
{
    const Explanation& why = judgement.why;
    if (why.kind == Explanation::Kind::None) {
        return {};
    }
    const Side side = why.isAllowed ? opponent(judgement.played.side()) : judgement.played.side();
    if (why.kind == Explanation::Kind::Capture) {
        return capture(why, PlayerWords::name(players, side));
    }
    //: %1 is a whole sentence on what follows, such as "Ada makes a tuzdyk.", here and in those like this one
    return (why.isAllowed ? tr("This move means that %1") : tr("With the better move, %1"))
        .arg(outcome(why, side, players, rules));
}

QString ReasonWords::advantage(const Advantage& advantage, const Players& players, const Rules& rules)
{
    using enum Explanation::Kind;
    const auto& [why, isOverNextBest] = advantage;
    if (why.kind == None) {
        return {};
    }
    const Side mover = why.betterLine.front().side();
    if (why.kind == Capture) {
        return capture(why, PlayerWords::name(players, mover));
    }
    if (why.isAllowed) {
        return (isOverNextBest ? tr("With the next best move, %1") : tr("With a weaker move, %1"))
            .arg(outcome(why, opponent(mover), players, rules));
    }
    const bool isEvent = why.kind == Claim || why.kind == House || why.kind == Starving;
    return (isEvent          ? tr("This move means that %1")
            : isOverNextBest ? tr("Compared with the next best move, %1")
                             : tr("Compared with a weaker move, %1"))
        .arg(outcome(why, mover, players, rules));
}

QString ReasonWords::withJudgement(const Game& game, const Judgement& judgement, const Players& players)
{
    // The verdict ends with the better move, so only what is said of that one can follow it.
    const QString reason = of(judgement, players, game.rules());
    const QString verdict = CoachWords::judgement(game, judgement, players);
    return judgement.why.isAllowed ? joinSentences({reason, verdict}) : joinSentences({verdict, reason});
}

QString ReasonWords::capture(const Explanation& why, const QString& gainer)
{
    const auto kind = why.isLater ? Reason::Kind::CapturePrepared : Reason::Kind::Capture;
    return joinSentences(
        //: %1 is the other player
        {why.isAllowed ? tr("This move lets %1 capture %n stone(s).", nullptr, why.stones).arg(gainer)
                       : AdviceWords::merit({.kind = kind, .stones = why.stones}),
         why.isAllowed && why.isLater ? tr("That comes later on.") : QString(),
         why.laps ? tr("The capture is made by a pile that goes all round the board.") : QString()});
}

QString ReasonWords::outcome(const Explanation& why, Side gaining, const Players& players, const Rules& rules)
{
    using enum Explanation::Kind;
    const QString gainer = PlayerWords::name(players, gaining);
    const QString loser = PlayerWords::name(players, opponent(gaining));
    const QString when = why.isLater ? tr("That comes later on.") : QString();
    switch (why.kind) {
    case Captures:
        //: %2 and %3 are numbers of stones, in this line of play and in the other
        return tr("%1 captures more: %2 in all, instead of %3.")
            .arg(gainer, QString::number(why.stones), QString::number(why.otherwise));
    case Claim:
        //: %1 is a player, here and in the sentences like this one
        return joinSentences(
            {(rules.start().claimsAreTuzdyks ? tr("%1 makes a tuzdyk.") : tr("%1 wins a pit for good."))
                 .arg(gainer),
             when});
    case House:
        return joinSentences({tr("%1 loses the house.").arg(loser), when});
    case Starving:
        return tr("%1 is left with nothing to play.").arg(loser);
    case Leftovers:
        return tr("%1 gets more of the stones that are left at the end.").arg(gainer);
    case ExtraTurn:
        return tr("%1 gets more extra turns.").arg(gainer);
    case Store:
        return tr("%1 gets more stones into the store.").arg(gainer);
    case Reserve:
        //: Moves that give nothing away, and so let the player wait
        return tr("%1 has more moves in reserve.").arg(gainer);
    case None:
    case Capture:
        break;
    }
    return {};
}

} // namespace sowstone
