#include "app/text/advice_words.h"

#include "app/support/language.h"
#include "app/text/coach_words.h"
#include "app/text/move_words.h"
#include "app/text/player_words.h"
#include "engine/learn/skill.h"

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

QString AdviceWords::idea(const Game& game, std::span<const Move> line)
{
    if (line.front().isSwap()) {
        return tr("The other side of the board stands better.");
    }
    return joinSentences(QStringList{merit(reasonFor(game, line))} +
                         MoveWords::course(previewOf(game, line.front()), game.rules()));
}

QString AdviceWords::mistake(const Game& game, const Judgement& judgement, const Players& players)
{
    if (game.position().together) {
        return tr("The pit with the bulb was the sounder guess.");
    }
    const auto [kind, stones] = drawbackOf(game, judgement.played, judgement.best);
    const QString other = PlayerWords::name(players, opponent(judgement.played.side()));
    QStringList sentences;
    if (kind == Drawback::Kind::AllowsCapture) {
        //: %1 is the other player
        sentences << tr("It lets %1 capture %n stone(s).", nullptr, stones).arg(other);
    } else if (kind == Drawback::Kind::GivesStones) {
        sentences << tr("It gives %1 %n stone(s).", nullptr, stones).arg(other);
    } else if (kind == Drawback::Kind::AllowsExtraTurn) {
        sentences << tr("It lets %1 earn an extra turn.").arg(other);
    }
    if (judgement.best.pit == judgement.played.pit && judgement.best.direction != judgement.played.direction) {
        sentences << tr("The other direction was better.");
    } else {
        //: A light bulb marks the better pit on the board
        sentences << (judgement.best.isSwap() ? tr("Swapping was better.")
                                              : tr("The pit with the bulb was better."));
    }
    const std::span better(&judgement.best, 1);
    if (kind == Drawback::Kind::None || reasonFor(game, better).kind != Reason::Kind::None) {
        sentences << idea(game, better);
    } else {
        sentences << MoveWords::course(previewOf(game, judgement.best), game.rules());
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
    return (judgement.proven ? tr("This move cost %1 %n stone(s).", nullptr, lost)
                             : tr("This move cost %1 about %n stone(s).", nullptr, lost))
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
    if (proven ? !rules.countsStones() : best.forcesWin) {
        return tr("With best play from here, %1 wins.").arg(leader);
    }
    return (proven ? tr("With best play from here, %1 wins by %n stone(s).", nullptr, std::abs(margin))
                   : tr("%1 stands about %n stone(s) better here.", nullptr, std::abs(margin)))
        .arg(leader);
}

QString AdviceWords::nudge(const Game& game)
{
    const Position& position = game.position();
    if (position.together) {
        return {};
    }
    if (capturingMove(game.rules(), position)) {
        return tr("You can capture now. Can you find the pit?");
    }
    if (std::ranges::any_of(game.legalMoves(),
                            [&game](const Move& move) { return previewOf(game, move).extraTurn; })) {
        return tr("You can earn an extra turn. Can you find the pit?");
    }
    const int threatened = largestThreat(game.rules(), position, opponent(position.toMove())).stones;
    return threatened > 0 ? tr("Careful: your opponent threatens to capture %n stone(s).", nullptr, threatened)
                          : QString();
}

} // namespace sowstone
