#include "app/text/coach_words.h"

#include "app/text/advice_words.h"
#include "app/text/notation_words.h"
#include "app/text/player_words.h"

#include <QStringList>

#include <cmath>

namespace sowstone {

int CoachWords::stones(int score)
{
    return static_cast<int>(std::lround(inStones(score)));
}

int CoachWords::winningScore(const Rules& rules)
{
    return rules.countsStones() ? std::numeric_limits<int>::max() : scorePerStone * rules.start().totalStones();
}

QString CoachWords::figure(int score, bool proven, const Rules& rules)
{
    const int margin = stones(score);
    if (proven && margin != 0 && !rules.countsStones()) {
        //: The value of a move, on a small badge
        return margin > 0 ? tr("Win") : tr("Loss");
    }
    const QString sign = margin > 0 ? "+" : "−";
    return (proven ? "" : "≈") + (margin == 0 ? QString() : sign) + QString::number(std::abs(margin));
}

QString CoachWords::outcome(const MoveValue& value, const Rules& rules)
{
    const bool proven = value.proven;
    const int margin = stones(value.score);
    if (value.forcesWin && !proven) {
        return tr("wins");
    }
    if (margin / (proven ? rules.end().margin : 1) == 0) {
        return proven ? tr("draws") : tr("about even");
    }
    if (proven && !rules.countsStones()) {
        //: What a move does
        return margin > 0 ? tr("wins") : tr("loses");
    }
    if (proven) {
        return margin > 0 ? tr("wins by %1").arg(margin) : tr("loses by %1").arg(-margin);
    }
    return margin > 0 ? tr("about %1 ahead").arg(margin) : tr("about %1 behind").arg(-margin);
}

QString CoachWords::verdict(const MoveValue& best, const Players& players, const Rules& rules)
{
    const bool proven = best.proven;
    const int margin = stones(best.score);
    const Side side = best.move.side();
    if (margin / (proven ? rules.end().margin : 1) == 0) {
        return proven ? tr("Proven: a draw with best play.") : tr("Estimate: about even.");
    }
    const QString leader = PlayerWords::name(players, margin > 0 ? side : opponent(side));
    if (proven ? !rules.countsStones() : best.forcesWin) {
        return tr("Proven: %1 wins with best play.").arg(leader);
    }
    if (proven) {
        return tr("Proven: %1 wins by %n stone(s) with best play.", nullptr, std::abs(margin)).arg(leader);
    }
    //: %1 is a sentence on who will win
    return tr("Estimate: %1")
        .arg(AdviceWords::tr("%1 is on course to win by about %n stone(s).", nullptr, std::abs(margin))
                 .arg(leader));
}

QString CoachWords::figure(const MoveValue& value, const Rules& rules)
{
    return value.forcesWin && !value.proven ? tr("Win") : figure(value.score, value.proven, rules);
}

QString CoachWords::hint(const Game& game, const MoveValue& best)
{
    constexpr std::size_t longestLine = 8;
    const Reason reason = reasonFor(game, best.line);
    const QString pit = NotationWords::move(game, best.move);
    if (best.move.isSwap()) {
        return tr("Swap: your opponent's opening is better than your side of it.");
    }
    const std::span<const Move> moves(reason.moves);
    switch (reason.kind) {
    case Reason::Kind::OnlyMove:
        return tr("Play %1: it is your only move.").arg(pit);
    case Reason::Kind::Guess:
        return tr("Play %1: it is a sound guess.").arg(pit);
    case Reason::Kind::Capture:
        return tr("Play %1: it captures %n stone(s).", nullptr, reason.stones).arg(pit);
    case Reason::Kind::ExtraTurns:
        return moves.size() == 1
                   ? tr("Play %1: it gives you an extra turn.").arg(pit)
                   : tr("Play %1 for an extra turn: %2 in a row banks %n stone(s).", nullptr, reason.stones)
                         .arg(pit, NotationWords::moves(game, moves).join(' '));
    case Reason::Kind::ThreatParried: {
        Position threatened = game.position();
        threatened.mover = moves.front().side();
        //: %1 is a move, and %2 the opponent's move or moves
        return tr("Play %1: it stops %2 from capturing %n stone(s).", nullptr, reason.stones)
            .arg(pit, NotationWords::move(Game(game.rules(), threatened), moves.front()));
    }
    case Reason::Kind::CapturePrepared: {
        const QStringList line = NotationWords::moves(game, std::span(best.line).first(moves.size() + 1));
        return tr("Play %1 to prepare a capture: after %2, %3 takes %n stone(s).", nullptr, reason.stones)
            .arg(pit, line.sliced(1, line.size() - 2).join(' '), line.back());
    }
    case Reason::Kind::None:
        break;
    }
    return tr("Play %1. The best line is %2.")
        .arg(pit,
             NotationWords::line(game, std::span(best.line).first(std::min(best.line.size(), longestLine))));
}

QString CoachWords::gains(const TreeNode& node)
{
    QStringList parts;
    if (node.gain > 0) {
        parts << '+' + QString::number(node.gain);
    }
    if (node.opponentGain > 0) {
        //: Stones that a move puts in the opponent's store
        parts << tr("gives %1").arg(node.opponentGain);
    }
    if (node.extraTurn) {
        //: The move earns an extra turn
        parts << tr("again");
    }
    if (node.endsGame) {
        //: The move ends the game
        parts << tr("end");
    }
    return parts.join(", ");
}

QString CoachWords::judgement(const Game& game, const Judgement& judgement, const Players& players)
{
    const QString name = PlayerWords::name(players, judgement.played.side());
    const QString played = NotationWords::move(game, judgement.played);
    const int lost = judgement.stonesLost();
    if (lost == 0) {
        return (judgement.proven ? tr("%1 played %2, a best move.")
                                 : tr("%1 played %2, which looks as good as any."))
            .arg(name, played);
    }
    const QString best = NotationWords::move(game, judgement.best);
    const int win = winningScore(game.rules());
    if (judgement.bestScore >= win) {
        return tr("%1 played %2, and missed a win with %3.").arg(name, played, best);
    }
    if (judgement.playedScore <= -win) {
        return tr("%1 played %2, which loses the game. %3 was better.").arg(name, played, best);
    }
    return (judgement.proven ? tr("%1 played %2 and lost %n stone(s). %3 was best.", nullptr, lost)
                             : tr("%1 played %2 and lost about %n stone(s). %3 looks better.", nullptr, lost))
        .arg(name, played, best);
}

} // namespace sowstone
