#include "app/text/result_words.h"

#include "app/support/language.h"
#include "app/text/player_words.h"
#include "engine/game/move_summary.h"

namespace sowstone {

QString ResultWords::headline(const Players& players, const Outcome& outcome)
{
    if (!outcome.winner) {
        return tr("It's a draw!");
    }
    if (players.onlyPerson() == outcome.winner) {
        return tr("You win!");
    }
    return (players.onlyPerson() ? tr("%1 wins this time.") : tr("%1 wins!"))
        .arg(PlayerWords::name(players, *outcome.winner));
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
        return tr("Each player got some of the stones that were left.");
    }
    const int stones = swept[0] + swept[1];
    return stones == 0 ? QString()
                       : tr("The %n stone(s) left on the board went to %1.", nullptr, stones)
                             .arg(PlayerWords::name(players, swept[0] > 0 ? Side::South : Side::North));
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
    if (players.onlyPerson() == leader) {
        //: As in "You lead by 3 games to 1."
        return tr("You lead by %n game(s) to %1.", nullptr, more).arg(fewer);
    }
    //: As in "Ada leads by 3 games to 1."
    return tr("%1 leads by %n game(s) to %2.", nullptr, more)
        .arg(PlayerWords::name(players, leader), QString::number(fewer));
}

} // namespace sowstone
