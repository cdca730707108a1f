#include "app/words/move_words.h"

#include "app/support/language.h"
#include "app/words/player_words.h"
#include "app/words/strings.h"
#include "engine/records/digit_moves.h"

namespace sowstone {

QString MoveWords::notation(const Game& game, std::size_t index)
{
    return ogn::isWrittenInDigits(game.rules()) ? toQString(ogn::digitMoveText(game, index, false))
                                                : toQString(game.line()[index]);
}

QString MoveWords::preview(const MoveSummary& move)
{
    const QString pit = toQString(move.pit);
    QStringList sentences;
    if (move.relays > 0) {
        sentences
            << tr("%1: %n stone(s).", nullptr, move.lifted).arg(pit)
            << (move.landing.isStore()
                    ? tr("Ends in the store after %n relay(s).", nullptr, move.relays)
                    : tr("Ends in %1 after %n relay(s).", nullptr, move.relays).arg(toQString(move.landing)));
    } else if (move.landing.isStore()) {
        sentences << tr("%1: %n stone(s), the last lands in the store.", nullptr, move.lifted).arg(pit);
    } else {
        sentences << tr("%1: %n stone(s), the last lands in %2.", nullptr, move.lifted)
                         .arg(pit, toQString(move.landing));
    }
    sentences << gains(move);
    if (move.grandSlam) {
        sentences << tr("A grand slam, so it captures nothing.");
    }
    if (move.ended) {
        sentences << tr("Ends the game.");
    }
    return joinSentences(sentences);
}

QString MoveWords::played(const MoveSummary& move, const Players& players, const QString& pit)
{
    QStringList sentences{tr("%1 played %2.").arg(PlayerWords::name(players, move.pit.side()), pit)};
    if (move.relays > 0) {
        sentences << tr("Relays %n time(s).", nullptr, move.relays);
    }
    sentences << gains(move) << surprises(move, players);
    if (move.ended) {
        sentences << ending(*move.ended, players);
    }
    return joinSentences(sentences);
}

QStringList MoveWords::gains(const MoveSummary& move)
{
    QStringList sentences;
    if (move.captured > 0) {
        sentences << tr("Captures %n stone(s).", nullptr, move.captured);
    }
    if (move.tuzdyk) {
        sentences << tr("Claims %1 as a tuzdyk.").arg(toQString(*move.tuzdyk));
    }
    if (move.extraTurn) {
        sentences << tr("Extra turn.");
    }
    return sentences;
}

QStringList MoveWords::surprises(const MoveSummary& move, const Players& players)
{
    QStringList sentences;
    if (move.grandSlam) {
        //: %1 is a player
        sentences << tr("Grand slam: %1 would have taken every stone, and so captures nothing.")
                         .arg(PlayerWords::name(players, move.pit.side()));
    }
    if (move.passed) {
        sentences << tr("%1 has no stones and passes.").arg(PlayerWords::name(players, *move.passed));
    }
    return sentences;
}

QString MoveWords::duty(const Game& game, const Players& players)
{
    const Side mover = game.position().toMove();
    if (!game.rules().mustFeed || game.isOver() || game.position().stonesInRow(opponent(mover)) > 0) {
        return {};
    }
    return tr("%1 must feed %2, whose row is empty.")
        .arg(PlayerWords::name(players, mover), PlayerWords::name(players, opponent(mover)));
}

QString MoveWords::ending(const Event& ended, const Players& players)
{
    const QString name = PlayerWords::name(players, ended.side);
    switch (ended.reason) {
    case EndReason::RowEmpty:
        return tr("%1 has no stones left to sow.").arg(name);
    case EndReason::BoardEmpty:
        return tr("Every pit is empty.");
    case EndReason::Majority:
        return tr("%1 has more than half of the stones.").arg(name);
    case EndReason::CannotFeed:
        return tr("%1 cannot feed the empty row.").arg(name);
    case EndReason::Repetition:
        break;
    }
    return tr("The position has repeated, so each side takes its own row.");
}

QString MoveWords::callout(const Event& event)
{
    using enum Event::Kind;
    switch (event.kind) {
    case Relayed:
        return tr("Relay");
    case Captured:
        return tr("Captures %n", nullptr, event.stones);
    case TuzdykClaimed:
        return tr("Tuzdyk");
    case GrandSlam:
        return tr("Grand slam: no capture");
    case ExtraTurn:
        return tr("Extra turn");
    case Passed:
        return tr("No stones: pass");
    case Swept:
        return tr("%n leftover stone(s)", nullptr, event.stones);
    default:
        return {};
    }
}

} // namespace sowstone
