#include "app/text/move_words.h"

#include "app/support/language.h"
#include "app/text/notation_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"
#include "engine/records/move_text.h"

namespace sowstone {

QString MoveWords::notation(const Game& game, std::size_t index)
{
    const bool isSecret = index + 1 == game.line().size() && game.positionAt(index + 1).secretPit();
    return isSecret ? "?" : toQString(ogn::playersText(game, index));
}

QString MoveWords::swapPreview()
{
    return tr("Swap: you take over your opponent's row and store, and they move next.");
}

QString MoveWords::preview(const MoveSummary& move, const Game& game)
{
    if (move.move.isSwap()) {
        return swapPreview();
    }
    const Rules& rules = game.rules();
    QStringList sentences{lastStone(move, game)};
    sentences << course(move, rules) << gains(move, rules);
    if (move.grandSlam) {
        sentences << tr("A grand slam, so it captures nothing.");
    }
    if (move.ended) {
        sentences << (move.endsGame() ? tr("Ends the game.") : tr("Ends the round."));
    }
    return joinSentences(sentences);
}

QString MoveWords::lastStone(const MoveSummary& move, const Game& game)
{
    const Rules& rules = game.rules();
    const QString pit = NotationWords::move(game, move.move);
    if (move.lifted == 0 && !move.placed) {
        return tr("%1 is not sown.").arg(pit);
    }
    const bool inSquare = rules.shape().kindOf(move.landing) == Shape::Kind::Square;
    //: Where a move ends, as in "the last lands in a mandarin square"
    const QString landing =
        inSquare ? tr("a mandarin square") : NotationWords::pitSeenBy(move.move.side(), move.landing, rules);
    if (move.relays == 0 && move.captures == 0) {
        return move.landing.isStore()
                   ? tr("%1: %n stone(s), the last lands in the store.", nullptr, move.lifted).arg(pit)
                   : tr("%1: %n stone(s), the last lands in %2.", nullptr, move.lifted).arg(pit, landing);
    }
    const QString start =
        move.placed ? tr("%1: a stone from the hand.") : tr("%1: %n stone(s).", nullptr, move.lifted);
    if (move.relays == 0) {
        return joinSentences({start.arg(pit), tr("Ends in %1.").arg(landing)});
    }
    return joinSentences(
        {start.arg(pit), move.landing.isStore()
                             ? tr("Ends in the store after %n relay(s).", nullptr, move.relays)
                             : tr("Ends in %1 after %n relay(s).", nullptr, move.relays).arg(landing)});
}

QString MoveWords::played(const MoveSummary& move, const Rules& rules, const Players& players,
                          const QString& name)
{
    const QString mover = PlayerWords::name(players, move.move.side());
    if (move.move.isSwap()) {
        return tr("%1 swapped: the rows and the stores have changed sides.").arg(mover);
    }
    if (move.isSecret) {
        return tr("%1 has chosen a pit, in secret.").arg(mover);
    }
    if (move.partner) {
        //: Two players and their pits
        const QString both =
            tr("%1 sowed %2 while %3 sowed %4.")
                .arg(PlayerWords::name(players, opponent(move.move.side())),
                     NotationWords::pit(*move.partner, rules), mover, NotationWords::choice(move.move, rules));
        return joinSentences(QStringList{both} + afterSowingTogether(move, rules, players));
    }
    QStringList sentences{tr("%1 played %2.").arg(mover, name)};
    sentences << course(move, rules);
    if (move.relays > 0) {
        sentences << tr("Relays %n time(s).", nullptr, move.relays);
    }
    sentences << gains(move, rules) << surprises(move, rules, players);
    if (move.endsGame()) {
        sentences << ending(*move.ended, rules, players);
    }
    return joinSentences(sentences);
}

QStringList MoveWords::afterSowingTogether(const MoveSummary& move, const Rules& rules, const Players& players)
{
    const QString second = PlayerWords::name(players, move.move.side());
    const QString first = PlayerWords::name(players, opponent(move.move.side()));
    QStringList sentences;
    for (const auto& [name, stones] : {std::pair(first, move.capturedByPartner), {second, move.captured}}) {
        sentences << (stones > 0 ? tr("%1 captured %n stone(s).", nullptr, stones).arg(name) : QString());
    }
    sentences << surprises(move, rules, players);
    if (move.endsGame()) {
        sentences << ending(*move.ended, rules, players);
    } else if (move.leader) {
        sentences << tr("Now you take turns, and %1 begins.").arg(PlayerWords::name(players, *move.leader));
    } else if (!move.ended) {
        sentences << tr("Neither finished first, so both choose again.");
    }
    return sentences;
}

QString MoveWords::begun(const Game& game, const Players& players)
{
    const Move& move = game.moves().back();
    return move.isSwap() ? QString()
                         : tr("%1 played %2.")
                               .arg(PlayerWords::name(players, move.side()), notation(game, game.ply() - 1));
}

QStringList MoveWords::course(const MoveSummary& move, const Rules& rules)
{
    QStringList sentences;
    if (!rules.traits().isOneWay) {
        sentences << (move.clockwise ? tr("Sows clockwise.") : tr("Sows counter-clockwise."));
    }
    sentences << house(move);
    if (const int reversals = move.move.reversals.size(); reversals > 0) {
        sentences << tr("Reverses %n time(s).", nullptr, reversals);
    }
    return sentences;
}

QStringList MoveWords::house(const MoveSummary& move)
{
    QStringList sentences;
    if (move.taxed) {
        sentences << tr("Only two stones leave the house.");
    }
    if (move.move.safari) {
        sentences << tr("Goes on safari from the house.");
    } else if (move.houseLost) {
        sentences << tr("Gives up the house.");
    }
    return sentences;
}

QStringList MoveWords::gains(const MoveSummary& move, const Rules& rules)
{
    const auto nameOf = [&](Cell pit) { return NotationWords::pitSeenBy(move.move.side(), pit, rules); };
    QStringList sentences;
    if (const int stones = move.captured - move.raided - (move.mandarins * rules.mechanisms().mandarins.worth);
        stones > 0) {
        sentences << tr("Captures %n stone(s).", nullptr, stones);
    }
    if (move.raided > 0) {
        sentences << tr("Takes %n stone(s) in a raid.", nullptr, move.raided);
    }
    if (move.mandarins > 0) {
        sentences << tr("Captures %n mandarin(s).", nullptr, move.mandarins);
    }
    if (move.given > 0) {
        sentences << tr("Gives the opponent %n stone(s).", nullptr, move.given);
    }
    if (move.tuzdyk) {
        sentences << tr("Claims %1 as a tuzdyk.").arg(nameOf(*move.tuzdyk));
    }
    for (const Cell pit : move.claimed) {
        //: %1 is a pit
        sentences << tr("Claims %1.").arg(nameOf(pit));
    }
    if (move.takasia) {
        sentences << tr("Puts %1 under takasia.").arg(nameOf(*move.takasia));
    }
    if (move.extraTurn) {
        sentences << tr("Extra turn.");
    }
    return sentences;
}

QStringList MoveWords::surprises(const MoveSummary& move, const Rules& rules, const Players& players)
{
    QStringList sentences;
    if (move.grandSlam) {
        //: %1 is a player
        sentences << tr("Grand slam: %1 would have taken every stone, and so captures nothing.")
                         .arg(PlayerWords::name(players, move.move.side()));
    }
    if (move.passed) {
        sentences << tr("%1 cannot move, and passes.").arg(PlayerWords::name(players, *move.passed));
    }
    if (move.reseeded) {
        sentences << tr("%1 has only empty pits, and seeds them from the store.")
                         .arg(PlayerWords::name(players, *move.reseeded));
    }
    if (move.nextOpener) {
        //: The two stores, and the player who opens the next round or set
        sentences << ending(*move.ended, rules, players)
                  << tr("The round ends %1, and %2 opens the next.")
                         .arg(PlayerWords::score(move.roundStores[0], move.roundStores[1]),
                              PlayerWords::name(players, *move.nextOpener));
    }
    return sentences;
}

QString MoveWords::duty(const Game& game, const Players& players)
{
    const Side mover = game.position().toMove();
    if (game.position().together) {
        QStringList sentences{tr("Both choose a pit in secret, and then sow at the same time.")};
        const QString first = PlayerWords::name(players, mover);
        if (!game.position().secretPit() && players.south.isPerson() && players.north.isPerson()) {
            sentences << tr("%1 chooses first, while %2 looks away.")
                             .arg(first, PlayerWords::name(players, opponent(mover)));
        } else if (!game.position().secretPit() && players.remoteSide()) {
            sentences << tr("%1 chooses first.").arg(first);
        }
        return joinSentences(sentences);
    }
    if (game.position().swapOpen && mover == Side::North) {
        return tr("%1 may swap sides instead of sowing.").arg(PlayerWords::name(players, mover));
    }
    if (game.rules().lift().feed == Feed::No || game.isOver() ||
        game.position().stonesInRow(opponent(mover)) > 0) {
        return {};
    }
    return tr("%1 must feed %2, whose row is empty.")
        .arg(PlayerWords::name(players, mover), PlayerWords::name(players, opponent(mover)));
}

QString MoveWords::ending(const Event& ended, const Rules& rules, const Players& players)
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
    case EndReason::NoMove:
        return tr("%1 has no legal move.").arg(name);
    case EndReason::FrontRowEmpty:
        return tr("The front row of %1 is empty.").arg(name);
    case EndReason::BothEnds:
        return tr("%1 has captured at both ends in one move.").arg(name);
    case EndReason::Target:
        return tr("%1 has %n stone(s) or more.", nullptr, ended.stones).arg(name);
    case EndReason::FewStones:
        return tr("No more than %n stone(s) are left in play.", nullptr, ended.stones);
    case EndReason::SquaresEmpty:
        return tr("Both mandarin squares are empty.");
    case EndReason::CannotReseed:
        return tr("%1 has no stones to seed the pits with.").arg(name);
    case EndReason::LastStones:
        return tr("%1 takes the last stones.").arg(name);
    case EndReason::Drawn:
    case EndReason::Repetition:
        break;
    }
    const bool keepRows = rules.countsStones() && rules.end().leftovers != Leftovers::Nobody &&
                          rules.end().leftovers != Leftovers::Halves;
    return keepRows ? tr("The position has repeated, so each side takes its own row.")
                    : tr("The position has repeated.");
}

QString MoveWords::markCallout(Mark mark)
{
    if (mark == Mark::ClaimedBySouth || mark == Mark::ClaimedByNorth) {
        //: A pit has just been claimed
        return tr("Claimed");
    }
    return mark == Mark::Tuzdyk ? tr("Tuzdyk") : mark == Mark::Takasia ? tr("Takasia") : QString();
}

QString MoveWords::callout(const Event& event)
{
    using enum Event::Kind;
    switch (event.kind) {
    case Relayed:
        return tr("Relay");
    case Captured:
    case Raided:
    case Seized:
        return tr("Captures %n", nullptr, event.stones);
    case Harvested:
        //: A pit has reached four stones, and is taken
        return event.stones == 4 ? tr("Four") : tr("Captures %n", nullptr, event.stones);
    case MandarinTaken:
        return tr("Mandarin");
    case Forfeited:
        return event.to.side() == event.from.side() ? tr("To the store") : tr("To the opponent");
    case Placed:
        return tr("Seeding");
    case Taxed:
        return tr("Two from the house");
    case Safari:
        return tr("Safari");
    case Reversed:
        return tr("Reverse");
    case Swapped:
        return tr("Swap");
    case RoundBegan:
        return tr("Next round");
    case Revealed:
        //: Both players sow at the same time
        return tr("Together!");
    case Together:
        return tr("Both choose again");
    case Marked:
        return markCallout(event.mark);
    case GrandSlam:
        return tr("Grand slam: no capture");
    case ExtraTurn:
        return tr("Extra turn");
    case Passed:
        return tr("No move: pass");
    case Swept:
        return tr("%n leftover stone(s)", nullptr, event.stones);
    default:
        return {};
    }
}

} // namespace sowstone
