#include "app/text/advice_words.h"

#include "app/support/language.h"
#include "app/text/coach_words.h"
#include "app/text/move_words.h"
#include "app/text/player_words.h"
#include "app/text/reason_words.h"

namespace sowstone {

QString AdviceWords::merit(const Reason& reason)
{
    using enum Reason::Kind;
    switch (reason.kind) {
    case OnlyMove:
        return tr("It is the only move.");
    case Guess:
        return tr("Nobody knows the other's choice, and it is a sound guess.");
    case Capture:
        //: "It" is a move, here and in the sentences like this one
        return tr("It captures %n stone(s).", nullptr, reason.stones);
    case ExtraTurns:
        return reason.moves.size() <= 2
                   ? tr("It earns an extra turn.")
                   : tr("It starts a run of extra turns that wins %n stone(s).", nullptr, reason.stones);
    case ThreatParried:
        return tr("It saves %n stone(s) from capture.", nullptr, reason.stones);
    case CapturePrepared:
        return tr("It prepares a capture of %n stone(s).", nullptr, reason.stones);
    case None:
        break;
    }
    return tr("It leaves the stones better placed for later.");
}

QString AdviceWords::idea(const Game& game, const Move& move, const QString& merit)
{
    if (move.isSwap()) {
        return tr("The other side of the board stands better.");
    }
    return joinSentences(QStringList{merit} + MoveWords::course(previewOf(game, move), game.rules()));
}

QString AdviceWords::mistake(const Game& game, const Judgement& judgement, const Players& players)
{
    if (game.position().together) {
        return tr("The pit with the bulb was the sounder guess.");
    }
    const QString reason = ReasonWords::of(judgement, players, game.rules());
    QStringList sentences{judgement.why.isAllowed ? reason : QString()};
    if (judgement.best.pit == judgement.played.pit && judgement.best.direction != judgement.played.direction) {
        sentences << tr("The other direction was better.");
    } else {
        //: A light bulb marks the better pit on the board
        sentences << (judgement.best.isSwap() ? tr("Swapping was better.")
                                              : tr("The pit with the bulb was better."));
    }
    // Until the lines are there, and where they show nothing, the better move must speak for itself.
    if (reason.isEmpty()) {
        sentences << idea(game, judgement.best, merit(reasonFor(game, std::span(&judgement.best, 1))));
    } else {
        sentences << (judgement.why.isAllowed ? QString() : reason)
                  << MoveWords::course(previewOf(game, judgement.best), game.rules());
    }
    return joinSentences(sentences);
}

QString AdviceWords::cost(const Judgement& judgement, const Players& players, const Rules& rules)
{
    const QString name = PlayerWords::name(players, judgement.played.side());
    const int lost = judgement.stonesLost();
    if (lost == 0) {
        return tr("%1 found a best move.").arg(name);
    }
    if (judgement.bestScore >= CoachWords::winningScore(rules)) {
        return tr("%1 missed a win.").arg(name);
    }
    if (judgement.playedScore <= -CoachWords::winningScore(rules)) {
        return tr("This move cost %1 the game.").arg(name);
    }
    return (judgement.proven ? tr("%1 could have ended %n stone(s) better off.", nullptr, lost)
                             : tr("%1 could have ended about %n stone(s) better off.", nullptr, lost))
        .arg(name);
}

QString AdviceWords::lead(const MoveValue& best, const Players& players, const Rules& rules)
{
    const bool proven = best.proven;
    const int margin = CoachWords::stones(best.score);
    const Side side = best.move.side();
    if (margin / (proven ? rules.end().margin : 1) == 0) {
        return proven ? tr("With best play from here, it is a draw.") : tr("The game is about even here.");
    }
    const QString leader = PlayerWords::name(players, margin > 0 ? side : opponent(side));
    if (!proven && !best.forcesWin && players.addressee() == (margin > 0 ? side : opponent(side))) {
        return tr("You are on course to win by about %n stone(s).", nullptr, std::abs(margin));
    }
    if (proven ? !rules.countsStones() : best.forcesWin) {
        return tr("With best play from here, %1 wins.").arg(leader);
    }
    return (proven ? tr("With best play from here, %1 wins by %n stone(s).", nullptr, std::abs(margin))
                   : tr("%1 is on course to win by about %n stone(s).", nullptr, std::abs(margin)))
        .arg(leader);
}

QString AdviceWords::motive(const QString& name, const Move& move, const Reason& reason, bool isSlip)
{
    using enum Reason::Kind;
    if (move.isSwap()) {
        //: Why the computer's character %1 made its move, here and in the sentences like this one
        return tr("%1 liked your side of the board better.").arg(name);
    }
    switch (reason.kind) {
    case OnlyMove:
        return tr("%1 had no other move.").arg(name);
    case Guess:
        return tr("%1 could not know your choice, and guessed.").arg(name);
    case Capture:
        return tr("%1 saw %n stone(s) to capture.", nullptr, reason.stones).arg(name);
    case ExtraTurns:
        return tr("%1 wanted an extra turn.").arg(name);
    case ThreatParried:
        return tr("%1 saved %n stone(s) that you could have captured.", nullptr, reason.stones).arg(name);
    case CapturePrepared:
        return tr("%1 is getting ready to capture %n stone(s).", nullptr, reason.stones).arg(name);
    case None:
        break;
    }
    return (isSlip ? tr("That looks like a slip: %1 had a better move.")
                   : tr("%1 made a quiet move, to be better placed later."))
        .arg(name);
}

QString AdviceWords::tip(const Tip& tip)
{
    const auto about = [&tip](const QString& capture, const QString& extraTurn, const QString& defence) {
        return tip.idea == Tip::Idea::Capture     ? capture
               : tip.idea == Tip::Idea::ExtraTurn ? extraTurn
                                                  : defence;
    };
    switch (tip.kind) {
    case Tip::Kind::Nudge:
        return about(
            tr("You can capture now. Can you find the pit?"),
            tr("You can earn an extra turn. Can you find the pit?"),
            tr("Careful! Your opponent could capture %n stone(s). Can you stop that?", nullptr, tip.stones));
    case Tip::Kind::Show:
        return about(tr("Look: the pit with the bulb captures %n stone(s).", nullptr, tip.stones),
                     tr("Look: play the pit with the bulb, and you go again."),
                     tr("Look: the pit with the bulb spoils your opponent's capture."));
    case Tip::Kind::Found:
        return about(tr("Yes, that was the capture!"), tr("Yes, you found it! That is how you go again."),
                     tr("Yes, that spoiled the capture!"));
    case Tip::Kind::Unaided:
        return about(tr("You saw that capture all by yourself. Well done!"),
                     tr("You found that extra turn all by yourself. Well done!"),
                     tr("You saw the danger all by yourself. Well done!"));
    case Tip::Kind::None:
        break;
    }
    return {};
}

} // namespace sowstone
