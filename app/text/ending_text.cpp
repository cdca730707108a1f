// The sections of the rules on empty rows, the end of play and further rounds.

#include "app/text/rules_text.h"

namespace sowstone {

void RulesText::addFeedingAndPassing()
{
    const LiftRules& lift = m_all.lift;
    if (lift.feed == Feed::Most) {
        add(tr("Feeding"),
            {tr("While your opponent's row is empty, you must sow at least %n stone(s) into it, or else as many as you can.",
                nullptr, m_all.board.pits)});
    } else if (lift.feed == Feed::Fullest) {
        add(tr("Feeding"),
            {tr("While your opponent's row is empty, you must play your fullest pit that reaches it.")});
    } else if (lift.feed != Feed::No) {
        const bool sowingIsEnough = !m_rules.traits().hasRelays && m_all.turn.grandSlam == GrandSlam::NoCapture;
        add(tr("Feeding"),
            {sowingIsEnough
                 ? worded(tr("While your opponent's row is empty, you must play a move that sows into it."),
                          tr("If your opponent's row is empty, you must play a move that gives them stones."))
                 : tr("While your opponent's row is empty, you must play a move that leaves a stone in it."),
             lift.feed == Feed::IfAble ? tr("If you cannot, you may play any move.") : QString(),
             lift.feed == Feed::OrForfeit
                 ? tr("If you cannot, your opponent takes all the stones that are left.")
                 : QString()},
            Skill::Feed);
    }
    if (m_all.end.stuck == EndRules::Stuck::Passes) {
        const bool onlyWhenEmpty = lift.least == 1 && lift.intoEmpty == IntoEmpty::No && !m_all.board.shared;
        add(tr("Passing"),
            {onlyWhenEmpty
                 ? tr("If your row is empty you pass, and you play again once stones reach it.")
                 : worded(tr("If you have no legal move, you pass."), tr("If you cannot move, you pass."))});
    }
}

void RulesText::addRounds()
{
    const RoundRules& rounds = m_all.rounds;
    const bool alternates = rounds.opener == RoundRules::Opener::Alternate;
    const bool closes = rounds.unfilled == RoundRules::Unfilled::Closed;
    const bool fromLast = rounds.refill == RoundRules::Refill::FromLast;
    const bool roundsUp = rounds.refill == RoundRules::Refill::TerritoryRounded;
    if (rounds.carry() == Carry::Sets) {
        add(tr("Sets"),
            alternates
                ? QStringList{tr(
                      "A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.",
                      nullptr, rounds.count)}
                : QStringList{tr("A match has up to %n set(s), and whoever wins more of them wins the match.",
                                 nullptr, rounds.count),
                              opener()});
    } else if (rounds.carry() == Carry::Pits) {
        add(tr("Winning pits"),
            roundsUp && alternates && m_all.board.stones == 4
                ? QStringList{tr(
                      "In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.")}
                : QStringList{
                      worded(
                          tr("In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row."),
                          tr("For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.")),
                      roundsUp ? worded(tr("More than half a pitful counts as one."),
                                        tr("A pit that is more than half filled counts as a whole one."))
                               : QString(),
                      opener()});
    } else if (rounds.carry() == Carry::Stones && closes && fromLast &&
               rounds.opener == RoundRules::Opener::Loser) {
        add(tr("Rounds and burnt pits"),
            {tr("After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.")});
    } else if (rounds.carry() == Carry::Stones) {
        add(closes ? tr("Closed pits") : tr("Rounds"),
            {fromLast
                 ? tr("After a round you refill your pits from your store, beginning with your last pit.")
                 : tr("After a round you refill your pits from your store, beginning with your first pit."),
             closes ? tr("Pits that you cannot fill are closed, and are passed over for that round.")
                    : QString(),
             opener()});
    }
}

QString RulesText::opener() const
{
    switch (m_all.rounds.opener) {
    case RoundRules::Opener::Both:
        return tr("The next round begins with both players sowing at once.");
    case RoundRules::Opener::Loser:
        return tr("The loser opens the next round.");
    case RoundRules::Opener::Winner:
        return tr("The winner opens the next round.");
    case RoundRules::Opener::LastMover:
        return tr("Whoever moved last opens the next round.");
    case RoundRules::Opener::Alternate:
        break;
    }
    return tr("The players open in turn.");
}

void RulesText::addEnd()
{
    if (!m_rules.countsStones()) {
        add(tr("The end"), QStringList{sweep()} + endsWithoutCounting());
        return;
    }
    const QString known = knownEnds();
    add(tr("The end"), QStringList{sweep()}
                           << (known.isEmpty() ? ends() : QStringList{known}) << leftovers()
                           << (m_all.claim.count > 0 && !m_all.claim.tuzdyk
                                   ? tr("The stones in a claimed pit go to whoever claimed it.")
                                   : QString())
                           << winner());
}

QString RulesText::sweep() const
{
    const TurnRules& turn = m_all.turn;
    if (turn.sweep == 0) {
        return {};
    }
    if (turn.sweepTo == SweepTo::Capturer) {
        return turn.sweep == 4 && m_all.harvest.count == 4
                   ? tr("Whoever takes the last four but one takes the last four too.")
                   : tr("When a capture leaves only %1 or fewer in play, whoever made it takes those too.")
                         .arg(turn.sweep);
    }
    return (turn.sweepTo == SweepTo::Mover
                ? tr("When only %1 or fewer are left in play, whoever has just moved takes them.")
                : tr("When only %1 or fewer are left in play, whoever opened takes them."))
        .arg(turn.sweep);
}

QString RulesText::knownEnds() const
{
    EndRules end = m_all.end;
    end.leftovers = Leftovers::Owner;
    const bool isOneRound = m_all.rounds.carry() == Carry::Nothing || m_all.rounds.carry() == Carry::Sets;
    const bool runsDown =
        !m_rules.canRepeat() && m_all.lift == LiftRules() && m_all.turn.grandSlam != GrandSlam::Forbidden;
    if (m_rules.shape().hasSquares) {
        return {};
    }
    if (end == EndRules{.emptyRow = true} && runsDown && isOneRound) {
        return tr("The game ends as soon as either row is empty.");
    }
    if (end == EndRules{.stuck = EndRules::Stuck::Passes} && runsDown && isOneRound) {
        return tr("The game ends when every pit is empty.");
    }
    if (end == EndRules{.majority = true} && isOneRound) {
        return worded(
            tr("The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time."),
            tr("Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before."));
    }
    if (end == findGame("songo")->end() && isOneRound) {
        return worded(
            tr("The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time."),
            tr("The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before."));
    }
    return end == EndRules() && !isOneRound
               ? worded(
                     tr("A round ends when the player to move has no legal move, or when a position occurs for the second time."),
                     tr("A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before."))
               : QString();
}

QStringList RulesText::ends() const
{
    const EndRules& end = m_all.end;
    QStringList sentences;
    if (m_rules.shape().hasSquares) {
        sentences << tr("Play ends when both mandarin squares are empty.");
    }
    if (end.majority) {
        sentences << tr("Play ends when a player has won more than half of all the stones.");
    }
    if (end.target > 0) {
        sentences << tr("Play ends when a player has won %1 or more.").arg(end.target);
    }
    if (end.few > 0) {
        sentences << tr("Play ends when the pits hold %1 or fewer in all.").arg(end.few);
    }
    if (end.emptyRow) {
        sentences << tr("Play ends when either row is empty.");
    }
    const bool passes = end.stuck == EndRules::Stuck::Passes;
    if (sentences.isEmpty()) {
        sentences << (passes ? worded(tr("Play ends when neither player has a legal move."),
                                      tr("Play ends when neither player can move."))
                             : worded(tr("Play ends when the player to move has no legal move."),
                                      tr("Play ends when a player cannot move.")));
    } else {
        sentences << (passes ? worded(tr("It also ends when neither player has a legal move."),
                                      tr("It also ends when neither player can move."))
                             : worded(tr("It also ends when the player to move has no legal move."),
                                      tr("It also ends when a player cannot move.")));
    }
    if (m_rules.canRepeat()) {
        sentences
            << (end.occurrences == 2
                    ? worded(
                          tr("A position that occurs for the second time ends it too."),
                          tr("It ends too if play goes round in a circle and comes back to where it was before."))
                    : tr("A position that occurs for the third time ends it too."));
    }
    return sentences;
}

QString RulesText::leftovers() const
{
    switch (m_all.end.leftovers) {
    case Leftovers::Nobody:
        return tr("The stones that are left count for nobody.");
    case Leftovers::LastMover:
        return tr("Whoever moved last takes the stones that are left.");
    case Leftovers::Emptier:
        return tr("The owner of the empty row takes all the stones that are left.");
    case Leftovers::Halves:
        return tr("The players share the stones that are left.");
    case Leftovers::Owner:
        break;
    }
    const bool leavesNone = m_all.end == EndRules{.stuck = EndRules::Stuck::Passes} && !m_rules.canRepeat() &&
                            m_all.lift == LiftRules();
    return leavesNone ? QString()
                      : worded(tr("The stones left in each row go to that row's owner."),
                               tr("Each player then takes the stones that are left in their own row."));
}

QString RulesText::winner() const
{
    const Carry carry = m_all.rounds.carry();
    const QString margin =
        m_all.end.margin == 1
            ? QString()
            : tr("It takes a lead of %1 to win, and anything closer is a draw.").arg(m_all.end.margin);
    if (carry == Carry::Stones || carry == Carry::Pits) {
        return (tr("The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.",
                   nullptr, m_all.rounds.count) +
                ' ' + margin)
            .trimmed();
    }
    if (m_all.end == findGame("songo")->end() && m_rules.start().totalStones() == 70) {
        return tr("It takes 40 stones to win, and anything closer is a draw.");
    }
    return margin.isEmpty()
               ? worded(tr("The larger store wins, and equal stores draw."),
                        tr("Whoever has more stones wins. If you have the same number, it is a draw."))
               : margin;
}

QStringList RulesText::endsWithoutCounting() const
{
    const EndRules& end = m_all.end;
    QStringList sentences;
    if (end.emptyRow) {
        sentences << (end.goal == EndRules::Goal::GoOut
                          ? tr("When a move leaves a row empty, the owner of that row wins.")
                          : tr("When a move leaves a row empty, the owner of that row loses."));
    }
    if (m_all.bao.kichwa) {
        sentences << worded(tr("You lose when your front row is empty, or when you have no legal move."),
                            tr("You lose when your front row is empty, or when you cannot move."));
    } else {
        sentences << (end.stuck == EndRules::Stuck::Passes
                          ? worded(tr("If neither player has a legal move, the one whose turn it is loses."),
                                   tr("If neither player can move, the one whose turn it is loses."))
                          : worded(tr("You lose when you have no legal move."),
                                   tr("You lose when you cannot move.")));
    }
    if (m_rules.canRepeat()) {
        sentences
            << (end.occurrences == 2
                    ? worded(
                          tr("A position that occurs for the second time is a draw."),
                          tr("If play goes round in a circle and comes back to where it was before, it is a draw."))
                    : tr("A position that occurs for the third time is a draw."));
    }
    return sentences;
}

} // namespace sowstone
