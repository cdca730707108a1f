#include "app/text/result_words.h"

#include "app/support/language.h"
#include "app/text/move_words.h"
#include "app/text/player_words.h"
#include "engine/game/move_summary.h"

namespace sowstone {

QString ResultWords::headline(const Players& players, const Outcome& outcome)
{
    if (!outcome.winner) {
        return tr("It's a draw!");
    }
    if (players.addressee() == outcome.winner) {
        return tr("You win!");
    }
    return (players.addressee() ? tr("%1 wins this time.") : tr("%1 wins!"))
        .arg(PlayerWords::name(players, *outcome.winner));
}

QString ResultWords::ending(const Event& ended, const Rules& rules, const Players& players)
{
    if (players.addressee() == ended.side) {
        switch (ended.reason) {
        case EndReason::RowEmpty:
            return tr("You have no stones left to sow.");
        case EndReason::Majority:
            return tr("You have more than half of the stones.");
        case EndReason::CannotFeed:
            return tr("You cannot feed the empty row.");
        case EndReason::NoMove:
            return tr("You cannot move.");
        case EndReason::FrontRowEmpty:
            return tr("Your front row is empty.");
        case EndReason::BothEnds:
            return tr("You have captured at both ends in one move.");
        case EndReason::Target:
            return tr("You have %n stone(s) or more.", nullptr, ended.stones);
        case EndReason::CannotReseed:
            return tr("You have no stones to fill your pits with.");
        case EndReason::LastStones:
            return tr("You take the last stones.");
        default:
            break;
        }
    }
    return MoveWords::ending(ended, rules, players);
}

QString ResultWords::reason(const Players& players, const Outcome& outcome)
{
    const bool isYou = outcome.winner && players.addressee() == opponent(*outcome.winner);
    if (isYou && outcome.reason == Outcome::Reason::Resignation) {
        return tr("You resigned.");
    }
    return isYou && outcome.reason == Outcome::Reason::Time ? tr("You ran out of time.")
                                                            : PlayerWords::reason(players, outcome);
}

QString ResultWords::leftovers(const Game& game, const Players& players)
{
    std::array<int, 2> swept{};
    for (const Event& event : game.ply() > 0 ? game.eventsOf(game.ply() - 1) : Events()) {
        if (event.kind == Event::Kind::Swept) {
            swept.at(indexOf(event.to.side())) += event.stones;
        }
    }
    if (swept[0] > 0 && swept[1] > 0) {
        const Side first = players.addressee().value_or(Side::South);
        const QString own = QString::number(swept.at(indexOf(first)));
        const QString rest = QString::number(swept.at(indexOf(opponent(first))));
        const QString other = PlayerWords::name(players, opponent(first));
        //: %1 and %3 are numbers, and %2 is a player
        return players.addressee()
                   ? tr("Of the stones that were left, you got %1, and %2 got %3.").arg(own, other, rest)
                   //: %1 and %3 are players, and %2 and %4 numbers
                   : tr("Of the stones that were left, %1 got %2, and %3 got %4.")
                         .arg(PlayerWords::name(players, first), own, other, rest);
    }
    const int stones = swept[0] + swept[1];
    if (stones == 0) {
        return {};
    }
    const Side taker = swept[0] > 0 ? Side::South : Side::North;
    return players.addressee() == taker ? tr("The %n stone(s) left on the board went to you.", nullptr, stones)
                                        : tr("The %n stone(s) left on the board went to %1.", nullptr, stones)
                                              .arg(PlayerWords::name(players, taker));
}

QString ResultWords::consolation(const Game& game, const Outcome& outcome)
{
    const Side loser = opponent(outcome.winner.value_or(Side::North));
    int moves = 0;
    int bestCapture = 0;
    int extraTurns = 0;
    for (std::size_t index = 0; index < game.ply(); ++index) {
        if (game.line()[index].side() == loser) {
            const MoveSummary move = summaryOf(game, index);
            ++moves;
            bestCapture = std::max(bestCapture, move.captured);
            extraTurns += move.extraTurn ? 1 : 0;
        }
    }
    QStringList sentences;
    const int margin = outcome.score ? std::abs(outcome.score->south - outcome.score->north) : 0;
    if (margin > 0 && game.rules().countsStones() && 8 * margin <= game.start().totalStones()) {
        sentences << tr("So close! You were only %n stone(s) behind.", nullptr, margin);
    }
    // To praise a tiny capture after a heavy loss would sound like mockery.
    if (bestCapture > 2) {
        sentences << tr("Your best move captured %n stone(s).", nullptr, bestCapture);
    }
    if (extraTurns > 0 && sentences.size() < 2) {
        sentences << tr("You earned %n extra turn(s).", nullptr, extraTurns);
    }
    if (constexpr int fewMoves = 4; sentences.isEmpty() && moves > fewMoves && game.isOver()) {
        sentences << tr("Well done for playing to the very end.");
    }
    return joinSentences(sentences);
}

QString ResultWords::series(const Players& players, std::array<int, 2> wins)
{
    const auto [fewer, more] = std::minmax(wins[0], wins[1]);
    if (more == fewer) {
        return more > 0 ? tr("You have won %n game(s) each.", nullptr, more) : QString();
    }
    const Side leader = wins[0] > wins[1] ? Side::South : Side::North;
    if (players.addressee() == leader) {
        //: As in "You lead by 3 games to 1."
        return tr("You lead by %n game(s) to %1.", nullptr, more).arg(fewer);
    }
    //: As in "Ada leads by 3 games to 1."
    return tr("%1 leads by %n game(s) to %2.", nullptr, more)
        .arg(PlayerWords::name(players, leader), QString::number(fewer));
}

QString ResultWords::sets(const Players& players, std::array<int, 2> wins)
{
    const auto [fewer, more] = std::minmax(wins[0], wins[1]);
    if (more == fewer) {
        return more > 0 ? tr("You have won %n set(s) each.", nullptr, more) : QString();
    }
    const Side leader = wins[0] > wins[1] ? Side::South : Side::North;
    //: As in "You lead by 2 sets to 1."
    return players.addressee() == leader ? tr("You lead by %n set(s) to %1.", nullptr, more).arg(fewer)
                                         //: As in "Ada leads by 2 sets to 1."
                                         : tr("%1 leads by %n set(s) to %2.", nullptr, more)
                                               .arg(PlayerWords::name(players, leader), QString::number(fewer));
}

} // namespace sowstone
