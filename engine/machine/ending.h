// The end of a round: the tests for it, the leftovers and the result.
#pragma once

#include "engine/machine/legality.h"

namespace sowstone::detail {

/// Ends a round for a reason, and works out its result.
template<unsigned Features>
class Reckoning {
    using Goal = EndRules::Goal;

public:
    /// `ended` has the reason, and the side that it is about.
    [[gnu::noinline]] static void end(const Board<Features>& board, Event ended, Side lastMover,
                                      bool isStuck = false)
    {
        Position& position = board.edit();
        board.report(ended);
        position.resultIsWritten = ended.reason == EndReason::BothEnds || ended.reason == EndReason::Drawn;
        position.earned = false;
        if (board.rules().end.goal == Goal::Most) {
            handOutLeftovers(board, ended, lastMover, isStuck);
            position.result = resultOf(position.margin(Side::South) / board.rules().end.margin, 0);
        } else {
            position.result = resultWithoutCounting(board, ended, lastMover, isStuck);
        }
        position.swapOpen = false;
        board.report({.kind = Event::Kind::Decided, .result = position.result});
    }

private:
    static GameResult resultWithoutCounting(const Board<Features>& board, const Event& ended, Side lastMover,
                                            bool isStuck)
    {
        if (ended.reason == EndReason::Drawn) {
            return GameResult::Draw;
        }
        if (ended.reason == EndReason::BothEnds) {
            return winFor(ended.side);
        }
        if (ended.reason == EndReason::FrontRowEmpty) {
            return winFor(opponent(ended.side));
        }
        if (isStuck) {
            return winFor(opponent(board.position.mover));
        }
        const Side emptied = board.rules().end.goal == Goal::Outlast ? opponent(lastMover) : lastMover;
        return winFor(board.isRowEmpty(emptied) ? lastMover : opponent(lastMover));
    }

    /// Nobody, if they do not all go to one side.
    static std::optional<Side> soleHeir(const Board<Features>& board, const Event& ended, Side lastMover,
                                        bool isStuck)
    {
        const Side waiting = opponent(board.position.mover);
        if (isStuck && board.rules().lift.feed == Feed::OrForfeit && board.isRowEmpty(waiting)) {
            return waiting;
        }
        const Leftovers rule = board.rules().end.leftovers;
        if (rule == Leftovers::LastMover && ended.reason != EndReason::Repetition) {
            return lastMover;
        }
        if (rule == Leftovers::Emptier && (board.isRowEmpty(Side::South) || board.isRowEmpty(Side::North))) {
            return board.isRowEmpty(Side::South) ? Side::South : Side::North;
        }
        return std::nullopt;
    }

    static void handOutLeftovers(const Board<Features>& board, const Event& ended, Side lastMover, bool isStuck)
    {
        const Pits leftovers = board.ring.pits & ~board.claimed();
        const auto heir = soleHeir(board, ended, lastMover, isStuck);
        if (!heir && board.rules().end.leftovers == Leftovers::Halves) {
            shareEvenly(board, leftovers);
        } else if (heir || board.rules().end.leftovers != Leftovers::Nobody) {
            for (const Side side : {Side::South, Side::North}) {
                board.bankAll(leftovers & board.ownedBy(side), heir.value_or(side));
            }
        }
        for (const Side side : {Side::South, Side::North}) {
            board.bankAll(board.claimedBy(side), side);
        }
        const Pits mandarins = board.ring.squares & board.position.marks.pieces;
        for (Pits left = board.occupied() | mandarins; left != 0; left &= left - 1) {
            board.lift(Event::Kind::Cleared, std::countr_zero(left));
        }
        board.edit().marks.pieces &= ~static_cast<std::uint32_t>(mandarins);
    }

    static void shareEvenly(const Board<Features>& board, Pits leftovers)
    {
        const bool oddStoneToSouth = board.score(Side::South) < board.score(Side::North);
        int owedToSouth = (board.stonesIn(leftovers) + (oddStoneToSouth ? 1 : 0)) / 2;
        for (Pits left = leftovers & board.occupied(); owedToSouth > 0; left &= left - 1) {
            const int stones = std::min(board[std::countr_zero(left)], owedToSouth);
            board.bankSome(Event::Kind::Swept, std::countr_zero(left), stones, Side::South);
            owedToSouth -= stones;
        }
        board.bankAll(leftovers, Side::North);
    }
};

/// Looks for the end of a round, before its first move or after any other.
template<unsigned Features>
class Ending {
    static constexpr bool hasExtras = Board<Features>::has(feature::extras);

public:
    /// The turn has changed, if it was to.
    Ending(const Machine& machine, const Board<Features>& board, Side lastMover, const Played& played)
        : m_machine(machine), m_board(board), m_end(board.rules().end), m_lastMover(lastMover), m_played(played)
    {
    }

    void settle(Heeded heeded) const
    {
        if ((heeded == Heeded::EveryEnd && endsByCount()) || endsByRow()) {
            return;
        }
        if (hasExtras && m_board.rules().mandarins.worth > 0 && endsUnlessReseeded()) {
            return;
        }
        if (!Legality<Features>(m_machine, m_board.ring, m_board.position).hasMove()) [[unlikely]] {
            passOrEnd(Ending(m_machine, m_board.rebuilt(), m_lastMover, m_played));
        } else if (m_played.earnsMove) {
            m_board.edit().earned = hasExtras && m_board.rules().turn.afterCapture == AfterCapture::AgainOnce;
            m_board.report({.kind = Event::Kind::ExtraTurn, .side = m_lastMover});
        }
    }

private:
    bool end(EndReason reason, Side side = Side::South, int stones = 0, bool isStuck = false) const
    {
        if (m_played.sweeper && reason == EndReason::BoardEmpty) {
            return end(EndReason::LastStones, *m_played.sweeper, m_board.rules().turn.sweep, isStuck);
        }
        Reckoning<Features>::end(m_board.rebuilt(),
                                 {.kind = Event::Kind::Ended, .stones = stones, .side = side, .reason = reason},
                                 m_lastMover, isStuck);
        return true;
    }

    [[nodiscard]] bool endsByCount() const
    {
        if (!m_end.majority && m_end.few == 0 && (!hasExtras || m_end.target == 0)) {
            return false;
        }
        const int south = m_board.score(Side::South);
        const int north = m_board.score(Side::North);
        const Side leader = south > north ? Side::South : Side::North;
        const int inPits = m_board.stonesOnBoard();
        const int fixedTotal = m_board.has(feature::rounds) ? m_board.ring.fixedTotal : 0;
        const int total =
            fixedTotal > 0 ? fixedTotal
                           : inPits + m_board.position.store(Side::South) + m_board.position.store(Side::North);
        if (m_end.majority && 2 * std::max(south, north) > total) [[unlikely]] {
            return end(EndReason::Majority, leader);
        }
        if (hasExtras && m_end.target > 0 && std::max(south, north) >= m_end.target) {
            return end(EndReason::Target, leader, m_end.target);
        }
        return m_end.few > 0 && inPits <= m_end.few &&
               end(inPits == 0 ? EndReason::BoardEmpty : EndReason::FewStones, Side::South, m_end.few);
    }

    [[nodiscard]] bool endsByRow() const
    {
        if (m_board.has(feature::resows) && m_played.tookBothEnds) {
            return end(EndReason::BothEnds, m_lastMover);
        }
        if constexpr (Board<Features>::has(feature::kichwa)) {
            for (const Side side : {m_board.position.mover, opponent(m_board.position.mover)}) {
                if ((m_board.occupied() & BaoSide(m_board, side).front()) == 0) {
                    return end(EndReason::FrontRowEmpty, side);
                }
            }
        }
        if (!m_end.emptyRow) {
            return false;
        }
        const bool south = m_board.isRowEmpty(Side::South);
        const bool north = m_board.isRowEmpty(Side::North);
        return (south || north) && end(south && north ? EndReason::BoardEmpty : EndReason::RowEmpty,
                                       south ? Side::South : Side::North);
    }

    [[nodiscard]] bool endsUnlessReseeded() const
    {
        const Position& position = m_board.position;
        if (((m_board.occupied() | position.marks.pieces) & m_board.ring.squares) == 0) {
            return end(EndReason::SquaresEmpty);
        }
        const Side side = position.mover;
        const int fields = m_board.rules().board.pits;
        if (!m_board.rules().mandarins.reseed || !m_board.isRowEmpty(side)) {
            return false;
        }
        if (position.store(Side::South) + position.store(Side::North) < fields ||
            fields - position.store(side) > maxDebt) {
            return end(EndReason::CannotReseed, side);
        }
        for (int index = 0; index < fields; ++index) {
            m_board.place(Cell::pit(side, index).id(), side);
        }
        return false;
    }

    /// The side to move has no move.
    [[gnu::noinline]] static void passOrEnd(const Ending& self)
    {
        const Board<Features>& board = self.m_board;
        const Side stuck = board.position.mover;
        if (self.m_end.stuck == EndRules::Stuck::Passes) {
            board.edit().mover = opponent(stuck);
            // Settling later could no longer tell who was stuck first.
            if (Legality<Features>(self.m_machine, board.ring, board.position).hasMove(true)) {
                board.edit().earned = false;
                board.report({.kind = Event::Kind::Passed, .side = stuck});
                return;
            }
            board.edit().mover = stuck;
        }
        const bool otherIsEmpty = board.isRowEmpty(opponent(stuck));
        EndReason reason =
            otherIsEmpty && board.rules().lift.feed >= Feed::OrEnd ? EndReason::CannotFeed : EndReason::NoMove;
        if (board.isRowEmpty(stuck)) {
            reason = otherIsEmpty ? EndReason::BoardEmpty : EndReason::RowEmpty;
        }
        self.end(reason, reason == EndReason::BoardEmpty ? Side::South : stuck, 0, true);
    }

    const Machine& m_machine;
    const Board<Features>& m_board;
    const EndRules& m_end;
    Side m_lastMover;
    const Played& m_played;
};

} // namespace sowstone::detail
