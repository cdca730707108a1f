// Bao's turn: captures that enter at a kichwa, the takasa, stones in hand, the house and the takasia.
#pragma once

#include "engine/machine/sieve.h"
#include "engine/machine/sowing.h"

namespace sowstone::detail {

/// A house works, and so stops a move, while it holds this many.
inline constexpr int workingHouse = 6;

/// One side of a Bao board. Its players count clockwise, which is backward round the ring.
template<unsigned Features>
class BaoSide {
public:
    BaoSide(const BoardView<Features>& board, Side side) : m_board(board), m_side(side) {}

    [[nodiscard]] int pit(int index) const { return Cell::pit(m_side, index).id(); }
    [[nodiscard]] int columns() const { return m_board.rules().board.pits; }
    [[nodiscard]] Pits front() const { return m_board.ownedBy(m_side) & 0xFFFF'FFFF; }
    [[nodiscard]] bool isNamua() const { return m_board.position.store(m_side) > 0; }
    [[nodiscard]] Pits house() const { return m_board.position.marks.pieces & front(); }
    [[nodiscard]] bool works(int id) const { return (house() & bitOf(id)) != 0 && m_board[id] >= workingHouse; }
    /// The kichwa and the kimbi at each end.
    [[nodiscard]] Pits leftEnd() const { return Pits{3} << pit(0); }
    [[nodiscard]] Pits rightEnd() const { return Pits{3} << pit(columns() - 2); }

    [[nodiscard]] static bool goesBackward(int start)
    {
        return (start < Starts::toLeft) != Cell::fromId(start % Starts::toLeft).isBack();
    }

    /// The occupied front pits that face stones.
    [[nodiscard]] Pits captors() const
    {
        const Pits occupied = m_board.occupied();
        // Three steps mirror the opponent's eight bits.
        Pits row = occupied >> Cell::pit(opponent(m_side), 0).id() & 0xFF;
        row = (row >> 4U | row << 4U) & 0xFF;
        row = (row & 0xCC) >> 2U | (row & 0x33) << 2U;
        row = (row & 0xAA) >> 1U | (row & 0x55) << 1U;
        return occupied & row >> (8 - columns()) << pit(0);
    }

    /// The pit from which a move with this start would make its first capture.
    [[nodiscard]] int firstCaptor(int start) const
    {
        const int from = start % Starts::toLeft;
        return isNamua() ? from : m_board.landingOf(from, m_board[from], goesBackward(start));
    }

    /// Those of the capturing moves. In namua a start is lettered by the kichwa that the stones enter.
    [[nodiscard]] Starts capturingStarts() const
    {
        const Pits able = captors();
        if (isNamua() || able == 0) {
            return {able & ~leftEnd(), able & ~rightEnd()};
        }
        Starts found;
        Pits pits =
            m_board.ownedBy(m_side) & m_board.holdingAtLeast(2) & ~m_board.holdingAtLeast(m_board.ring.lap);
        for (; pits != 0; pits &= pits - 1) {
            const int from = std::countr_zero(pits);
            found.usual |= (able >> firstCaptor(from) & 1U) << from;
            found.left |= (able >> firstCaptor(from + Starts::toLeft) & 1U) << from;
        }
        return found;
    }

private:
    const BoardView<Features>& m_board;
    Side m_side;
};

template<unsigned Features>
void siftTakasa(const BoardView<Features>& board, const BaoSide<Features>& own, Sieve<Features>& sieve)
{
    const Pits occupied = board.occupied() & own.front();
    const Pits fuller = board.holdingAtLeast(2) & own.front();
    sieve.keep(fuller != 0 ? own.front() : ~Pits{0}, Refusal::FrontRowFirst);
    sieve.keep(~Pits{board.position.marks.barred}, Refusal::Takasia);
    if (std::has_single_bit(occupied)) {
        sieve.keep({~bitOf(own.pit(own.columns() - 1)), ~bitOf(own.pit(0))}, Refusal::LoneKichwa);
        return;
    }
    if (own.isNamua() && own.works(own.pit(Shape::houseIndex))) {
        sieve.keep(~own.house(), Refusal::HouseStays);
    }
    if (fuller != 0 && own.house() == 0) {
        sieve.keep(fuller, Refusal::LastResort);
    }
}

template<unsigned Features>
void siftBao(const BoardView<Features>& board, Sieve<Features>& sieve)
{
    const BaoSide own(board, board.mover);
    sieve.keep(board.ownedBy(board.mover), Refusal::OpponentsPit);
    sieve.keep(board.occupied(), Refusal::EmptyPit);
    if (own.isNamua()) {
        sieve.keep(own.front(), Refusal::FrontRowFirst);
    } else {
        sieve.keep(board.holdingAtLeast(2), Refusal::TooFew);
    }
    const Starts capturing = own.capturingStarts();
    if (capturing.empty()) {
        siftTakasa(board, own, sieve);
        return;
    }
    if (sieve.explains && own.isNamua()) {
        sieve.keep(own.captors(), Refusal::MustCapture);
    }
    sieve.keep(capturing, own.isNamua() ? Refusal::WrongKichwa : Refusal::MustCapture);
}

template<unsigned Features>
class BaoTurn {
public:
    BaoTurn(const Board<Features>& board, const Position& /*before*/, const Move& move, Forks* forks,
            Played& played)
        : m_board(board), m_own(board, board.mover), m_move(move), m_forks(forks), m_played(played),
          m_namua(m_own.isNamua())
    {
    }

    void play()
    {
        begin();
        for (int sowings = 1; goesOn(sow(m_board, m_hand, m_played)); ++sowings) {
            m_hand.firstOrigin = m_move.pit.id();
            if (sowings == longestMove) {
                m_played.refusal = Refusal::Endless;
                return;
            }
        }
        if (m_move.safari != m_wentOnSafari) {
            m_played.refusal = Refusal::NoSafari;
        }
        m_board.unmark(m_board.position.marks.barred, Mark::Takasia);
        if (m_board.rules().bao.takasia && !m_namua && !m_capturing) {
            markTakasia();
        }
    }

private:
    void begin()
    {
        constexpr int tax = 2;
        const int start = Starts::numberOf(m_move);
        const int pit = m_move.pit.id();
        const int captor = m_namua || m_board[pit] < m_board.ring.lap ? m_own.firstCaptor(start) : nowhere;
        m_capturing = m_board[captor] > 0 && m_board[m_board.ring.facing[captor]] > 0;
        m_hand.backward = m_own.goesBackward(start);
        const bool taxed = m_namua && m_own.works(pit);
        if (m_namua) {
            m_board.place(pit, m_board.mover);
        }
        if (m_namua && m_capturing) {
            m_hand.backward = !m_hand.backward;
            captureFrom(pit);
        } else if (taxed) {
            m_board.report({.kind = Event::Kind::Taxed, .from = m_move.pit});
            m_board.add(pit, -tax);
            m_board.report({.kind = Event::Kind::Lifted, .from = m_move.pit, .stones = tax});
            m_hand = {.from = pit, .stones = tax, .backward = m_hand.backward, .lifts = false};
        } else {
            lift(pit, m_board[pit]);
        }
        if (!m_namua && m_capturing) {
            m_board.unmark(m_own.house(), Mark::House);
        }
    }

    /// Takes up the next handful, unless the move stops at `last`.
    bool goesOn(Landed landed)
    {
        const int last = landed.cell;
        if (landed.stones == 1) {
            return false;
        }
        if (m_capturing) {
            if (m_board[m_board.ring.facing[last]] > 0) {
                captureFrom(last);
                return true;
            }
            if ((m_board.occupied() & BaoSide(m_board, opponent(m_board.mover)).front()) == 0) {
                return false;
            }
        } else if ((m_board.position.marks.barred & bitOf(last)) != 0) {
            return false;
        }
        if (m_namua && m_own.works(last) && !takesSafari(last)) {
            return false;
        }
        lift(last, landed.stones);
        return true;
    }

    void lift(int pit, int stones)
    {
        m_board.unmark(m_board.position.marks.pieces & bitOf(pit), Mark::House);
        m_hand = {.from = pit, .stones = stones, .backward = m_hand.backward, .lifts = true};
    }

    /// A kichwa or a kimbi enters at its own end, and any other pit keeps the direction.
    void captureFrom(int captor)
    {
        const int taken = m_board.ring.facing[captor];
        const bool entersLeft = (m_own.leftEnd() & bitOf(captor)) != 0 ||
                                (m_hand.backward && (m_own.rightEnd() & bitOf(captor)) == 0);
        const int behindKichwa = Cell::backPit(m_board.mover, entersLeft ? 0 : m_own.columns() - 1).id();
        m_hand = {.from = behindKichwa,
                  .stones = m_board.lift(Event::Kind::Seized, taken),
                  .backward = entersLeft,
                  .lifts = false};
        m_board.unmark(m_board.position.marks.pieces & bitOf(taken), Mark::House);
    }

    bool takesSafari(int house)
    {
        m_wentOnSafari = m_capturing && m_move.safari;
        if (m_wentOnSafari) {
            m_board.report({.kind = Event::Kind::Safari, .from = Cell::fromId(house)});
        } else if (m_capturing && m_forks != nullptr) {
            m_forks->emplace_back(m_move).safari = true;
        }
        return m_wentOnSafari;
    }

    /// After a takasa that threatens exactly one pit, and leaves the opponent no capture.
    void markTakasia()
    {
        const BaoSide other(m_board, opponent(m_board.mover));
        Pits captors = 0;
        for (Starts left = other.isNamua() ? Starts() : m_own.capturingStarts(); !left.empty();) {
            captors |= bitOf(m_own.firstCaptor(left.pop()));
        }
        if (!std::has_single_bit(captors) || !other.capturingStarts().empty()) {
            return;
        }
        const int pit = m_board.ring.facing[std::countr_zero(captors)];
        const bool isOnlyOfItsKind =
            std::has_single_bit(m_board.holdingAtLeast(std::min(m_board[pit], 2)) & other.front());
        if ((other.house() & bitOf(pit)) == 0 && !isOnlyOfItsKind) {
            m_board.mark(pit, Mark::Takasia);
        }
    }

    const Board<Features>& m_board;
    BaoSide<Features> m_own;
    const Move& m_move;
    Forks* m_forks;
    Played& m_played;
    Handful m_hand{};
    bool m_namua;
    bool m_capturing = false;
    bool m_wentOnSafari = false;
};

} // namespace sowstone::detail
