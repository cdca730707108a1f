#include "app/text/play_words.h"

#include "app/support/language.h"
#include "app/text/move_words.h"
#include "app/text/player_words.h"
#include "app/text/result_words.h"

namespace sowstone {
namespace {

int capturedBesidesMandarins(const MoveSummary& move, const Rules& rules)
{
    return move.captured - (move.mandarins * rules.mechanisms().mandarins.worth);
}

} // namespace

QString PlayWords::preview(const MoveSummary& move, const Rules& rules)
{
    if (move.move.isSwap()) {
        return MoveWords::swapPreview();
    }
    QStringList sentences{move.placed        ? tr("You bring in a stone.")
                          : move.lifted == 0 ? tr("This pit is not sown.")
                                             : tr("From this pit you sow %n stone(s).", nullptr, move.lifted)};
    if (move.relays > 0) {
        //: The sowing goes on from other pits
        sentences << tr("You pick up and sow again %n time(s).", nullptr, move.relays);
    }
    if (move.landing.isStore()) {
        sentences << tr("You end in your store.");
    }
    return joinSentences(sentences + MoveWords::house(move) + gains(move, rules) + outlook(move));
}

QStringList PlayWords::outlook(const MoveSummary& move)
{
    return {move.grandSlam ? tr("You may not take them all, so you capture nothing.") : QString(),
            !move.ended       ? QString()
            : move.endsGame() ? tr("That ends the game.")
                              : tr("That ends the round.")};
}

QStringList PlayWords::gains(const MoveSummary& move, const Rules& rules)
{
    QStringList sentences;
    if (const int stones = capturedBesidesMandarins(move, rules); stones > 0) {
        sentences << tr("You capture %n stone(s).", nullptr, stones);
    }
    if (move.mandarins > 0) {
        sentences << tr("You capture %n mandarin(s).", nullptr, move.mandarins);
    }
    if (move.given > 0) {
        sentences << tr("Your opponent gets %n stone(s).", nullptr, move.given);
    }
    if (move.tuzdyk || !move.claimed.empty()) {
        sentences << tr("You claim a pit.");
    }
    if (move.takasia) {
        sentences << tr("A pit of your opponent's comes under takasia.");
    }
    if (move.extraTurn) {
        sentences << tr("You go again.");
    }
    return sentences;
}

QString PlayWords::turn(const MoveSummary& total, int moves, const Rules& rules, const Players& players)
{
    const Side mover = total.move.side();
    if (total.move.isSwap() || total.isSecret) {
        return MoveWords::played(total, rules, players, {});
    }
    // How the last one ended has had a card of its own.
    if (total.nextOpener) {
        return rules.start().carry == Carry::Sets ? tr("A new set begins.") : tr("A new round begins.");
    }
    if (total.partner) {
        return joinSentences(MoveWords::afterSowingTogether(total, rules, players));
    }
    const QString name = PlayerWords::name(players, mover);
    const int stones = capturedBesidesMandarins(total, rules);
    const bool isYou = players.addressee() == mover;
    QStringList sentences =
        isYou ? ownTurn(total, stones) : turnOf(name, players[mover].isPerson(), total, stones);
    if (moves > 1 && !players[mover].isPerson() && !total.extraTurn) {
        sentences.prepend(
            (moves == 2 ? tr("%1 had an extra turn.") : tr("%1 had %n turn(s) in a row.", nullptr, moves))
                .arg(name));
    }
    if (total.given > 0) {
        sentences << (players.addressee() == opponent(mover)
                          ? tr("You got %n stone(s).", nullptr, total.given)
                          : tr("%1 got %n stone(s).", nullptr, total.given)
                                .arg(PlayerWords::name(players, opponent(mover))));
    }
    if (total.takasia) {
        sentences << tr("The pit with the lock is under takasia.");
    }
    sentences << MoveWords::surprises(total, rules, players);
    if (total.endsGame()) {
        sentences << ResultWords::ending(*total.ended, rules, players);
    }
    return joinSentences(sentences);
}

QStringList PlayWords::ownTurn(const MoveSummary& total, int stones)
{
    return {stones > 0 ? tr("You captured %n stone(s)!", nullptr, stones) : QString(),
            total.mandarins == 0 ? QString()
            : stones > 0         ? tr("And %n mandarin(s)!", nullptr, total.mandarins)
                                 : tr("You captured %n mandarin(s)!", nullptr, total.mandarins),
            total.tuzdyk || !total.claimed.empty() ? tr("You claimed a pit!") : QString(),
            total.extraTurn ? tr("Extra turn!") : QString()};
}

QStringList PlayWords::turnOf(const QString& name, bool isHere, const MoveSummary& total, int stones)
{
    return {stones > 0 ? MoveWords::tr("%1 captured %n stone(s).", nullptr, stones).arg(name) : QString(),
            total.mandarins == 0 ? QString()
            : stones > 0         ? tr("And %n mandarin(s)!", nullptr, total.mandarins)
                                 : tr("%1 captured %n mandarin(s).", nullptr, total.mandarins).arg(name),
            total.tuzdyk || !total.claimed.empty() ? tr("%1 claimed a pit.").arg(name) : QString(),
            !total.extraTurn ? QString()
            : isHere         ? tr("Extra turn!")
                             : tr("%1 goes again.").arg(name)};
}

} // namespace sowstone
