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
    const QString gainer = PlayerWords::name(players, side);
    if (why.kind == Explanation::Kind::Capture) {
        return capture(why, gainer);
    }
    const QString sentence = outcome(why, gainer, PlayerWords::name(players, opponent(side)), rules);
    //: %1 is a sentence on what follows, here and in "With the better move"
    return (why.isAllowed ? tr("After this move: %1") : tr("With the better move: %1")).arg(sentence);
}

QString ReasonWords::withJudgement(const Judgement& judgement, const Players& players, const Rules& rules)
{
    // The verdict ends with the better move, so only what is said of that one can follow it.
    const QString reason = of(judgement, players, rules);
    const QString verdict = CoachWords::judgement(judgement, players, rules);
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

QString ReasonWords::outcome(const Explanation& why, const QString& gainer, const QString& loser,
                             const Rules& rules)
{
    using enum Explanation::Kind;
    switch (why.kind) {
    case Captures:
        //: %2 and %3 are numbers of stones, in this line of play and in the other
        return tr("%1 captures more: %2 in all, instead of %3.")
            .arg(gainer, QString::number(why.stones), QString::number(why.otherwise));
    case Claim:
        //: %1 is a player, here and in the sentences like this one
        return (rules.start().claimsAreTuzdyks ? tr("%1 makes a tuzdyk.") : tr("%1 wins a pit for good."))
            .arg(gainer);
    case House:
        return tr("%1 loses the house.").arg(loser);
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
