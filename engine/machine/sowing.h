// One sowing: the lifting, the pits that are passed over, and the harvests on the way.
#pragma once

#include "engine/machine/board.h"

namespace sowstone::detail {

struct Handful {
    int from;   ///< the sowing begins after this pit
    int stones; ///< with any that stays
    bool backward;
    bool lifts; ///< whether they are still in that pit
    bool firstStays = false;
    int firstOrigin = nowhere; ///< of the move, if this is a later sowing

    /// See `Board::rebuilt`.
    [[nodiscard]] Handful rebuilt() const { return {from, stones, backward, lifts, firstStays, firstOrigin}; }
};

/// Where a sowing ends.
struct Landed {
    int cell;   ///< `nowhere` if the move stops short: for a sweep, or as an endless one
    int stones; ///< that it then holds, if it is a pit
};

/// Gives the last stones to whoever has just taken some, where the rules say so. Returns whether it did.
template<unsigned Features>
bool sweepForCapturer(const Board<Features>& board, Side taker, int inHand, Played& played)
{
    const TurnRules& turn = board.rules().turn;
    if (!board.has(feature::harvests) || turn.sweepTo != SweepTo::Capturer ||
        board.unclaimedStones() + inHand > turn.sweep || turn.sweep == 0) {
        return false;
    }
    board.pocket(inHand, taker);
    board.bankAll(~board.claimed(), taker);
    played.sweeper = taker;
    return true;
}

template<unsigned Features>
[[nodiscard]] bool isQuiet(const BoardView<Features>& board)
{
    const int move = board.position.openingMove;
    return board.has(feature::extras) && move != 0 && move <= board.rules().opening.quiet;
}

template<unsigned Features>
[[nodiscard]] Pits harvestedPits(const Board<Features>& board)
{
    const HarvestRules& harvest = board.rules().harvest;
    const bool harvests = board.has(feature::harvests) && harvest.count > 0 && !isQuiet(board);
    return harvests ? board.pitsOf(harvest.row) & ~board.claimed() : 0;
}

/// Returns whose store got the stones.
template<unsigned Features>
Side harvest(const Board<Features>& board, int pit)
{
    const Side taker = board.rules().harvest.to == HarvestRules::To::Mover ? board.mover : board.ownerOf(pit);
    board.bank(Event::Kind::Harvested, pit, taker);
    return taker;
}

/// The cells that get a stone, one after another.
template<unsigned Features>
class SowingPath {
public:
    SowingPath(const Board<Features>& board, const Handful& hand)
        : m_board(board), m_at(hand.from), m_direction(hand.backward ? 1 : 0), m_passedOver(board.closed())
    {
        const SowRules& sow = board.rules().sow;
        m_passedOver |= sow.skipsOrigin ? bitOf(hand.from) : 0;
        m_passedOver |=
            sow.skipsFirstOrigin ? bitOf(hand.firstOrigin == nowhere ? hand.from : hand.firstOrigin) : 0;
        m_passedOver |= sow.skipsOpponentClaims ? board.claimedBy(opponent(board.mover)) : 0;
        m_sparedTwos = sow.skipsOpponentTwos && !board.isFirstMove() ? board.ownedBy(opponent(board.mover)) : 0;
        m_beforeStore =
            sow.store == OwnStore::Skip ? nowhere : Cell::pit(board.mover, board.rules().board.pits - 1).id();
        m_storeIsNext = m_at == m_beforeStore;
    }

    /// From now on only the opponent's row is sown, from its first pit.
    void keepToOpponentsRow()
    {
        m_passedOver = m_board.ownedBy(m_board.mover);
        m_at = Cell::pit(m_board.mover, 0).id();
    }

    /// `nowhere` if every pit is passed over.
    int next()
    {
        for (int tried = 0; tried <= Ring::slots; ++tried) {
            if (std::exchange(m_storeIsNext, false)) {
                return Cell::store(m_board.mover).id();
            }
            m_at = m_board.ring.next[m_direction][m_at];
            m_storeIsNext = m_at == m_beforeStore;
            const bool isSpared =
                m_board.has(feature::extras) && (m_sparedTwos & bitOf(m_at)) != 0 && m_board[m_at] == 2;
            if ((m_passedOver & bitOf(m_at)) == 0 && !isSpared) {
                return m_at;
            }
        }
        return nowhere;
    }

private:
    const Board<Features>& m_board;
    int m_at;
    int m_direction;
    int m_beforeStore;
    bool m_storeIsNext;
    Pits m_passedOver;
    Pits m_sparedTwos;
};

template<unsigned Features>
[[gnu::noinline]] Landed sowStoneByStone(const Board<Features>& board, const Handful& hand, Played& played)
{
    const Mechanisms& rules = board.rules();
    if (hand.lifts) {
        board.lift(hand.firstOrigin == nowhere ? Event::Kind::Lifted : Event::Kind::Relayed, hand.from);
    }
    if (hand.firstStays) {
        board.drop(hand.from);
    }
    const Pits harvested = harvestedPits(board);
    const Pits tuzdyks = rules.claim.tuzdyk ? board.claimed() : 0;
    const int beyondLap = rules.sow.isLong ? hand.stones - board.ring.lap : -1;
    SowingPath path(board, hand);
    int last = nowhere;
    for (int left = hand.stones - (hand.firstStays ? 1 : 0); left > 0;) {
        if (board.has(feature::extras) && left == beyondLap) {
            path.keepToOpponentsRow();
        }
        if (last = path.next(); last == nowhere) {
            played.refusal = Refusal::Endless;
            break;
        }
        board.drop(last);
        --left;
        const Pits pit = last < Cell::firstStore ? bitOf(last) : 0;
        if ((tuzdyks & pit) != 0) {
            board.bank(Event::Kind::Diverted, last, opponent(Cell::fromId(last).side()));
        }
        const bool isRipe = (harvested & pit) != 0 && board[last] == rules.harvest.count;
        if (isRipe && (left > 0 || rules.harvest.lastStone) &&
            sweepForCapturer(board, harvest(board, last), left, played)) {
            return {nowhere, 0};
        }
    }
    return {last, board[last]};
}

[[nodiscard]] inline Ring::Rows operator+(const Ring::Rows& a, const Ring::Rows& b)
{
    return {a.first + b.first, a.second + b.second};
}

[[nodiscard]] inline Ring::Rows operator&(const Ring::Rows& a, const Ring::Rows& b)
{
    return {a.first & b.first, a.second & b.second};
}

/// The pits that a sowing of at most one lap has brought to `count`.
[[nodiscard]] inline Pits pitsBroughtTo(int count, const Ring::Rows& sown, const Ring::Rows& added)
{
    const Lanes wanted = inEachLane(count);
    return bitsOf((sown.first == wanted) & (added.first != 0)) |
           bitsOf((sown.second == wanted) & (added.second != 0)) << 16U;
}

template<unsigned Features>
[[nodiscard]] bool maySetOffSweep(const Board<Features>& board, const Ring::Rows& sown, Pits ripe)
{
    const Mechanisms& rules = board.rules();
    if (rules.turn.sweepTo != SweepTo::Capturer) {
        return false;
    }
    int left = sumOf(sown.first + sown.second);
    for (; ripe != 0; ripe &= ripe - 1) {
        left -= rules.harvest.count;
    }
    return left <= rules.turn.sweep || board.claimed() != 0;
}

template<unsigned Features>
void emptyTuzdyks(const Board<Features>& board)
{
    for (Pits tuzdyks = board.rules().claim.tuzdyk ? board.claimed() : 0; tuzdyks != 0;
         tuzdyks &= tuzdyks - 1) {
        const int pit = std::countr_zero(tuzdyks);
        board.bank(Event::Kind::Diverted, pit, opponent(Cell::fromId(pit).side()));
    }
}

/// The same as `sowStoneByStone`, but where it can by adding whole rows at once.
template<unsigned Features>
Landed sow(const Board<Features>& board, const Handful& hand, Played& played)
{
    const Ring& ring = board.ring;
    const Mechanisms& rules = ring.rules;
    int stones = hand.stones;
    const bool isLong = board.has(feature::extras) && rules.sow.isLong && stones > ring.lap;
    if (board.has(feature::reports) || !board.isTabled() || stones > ring.reach || isLong ||
        (board.has(feature::relays | feature::extras | feature::resows) && ring.traits.hasRelays &&
         hand.firstStays)) [[unlikely]] {
        return sowStoneByStone(board.rebuilt(), hand.rebuilt(), played);
    }
    const int path = board.pathOf(hand.backward);
    const int from = board.slotOf(hand.from);
    const Ring::Rows& kept = ring.allBut[hand.lifts ? from : Ring::slots];
    Ring::Rows rows = board.rows() & kept;
    const bool passesOrigin =
        board.has(feature::relays) && rules.sow.skipsFirstOrigin && hand.firstOrigin != nowhere;
    if (passesOrigin) {
        stones += stones >= ring.distances[path][from][hand.firstOrigin] ? 1 : 0;
    }
    const Ring::Rows& added = ring.additions[path][from][stones];
    const int last = board.landingOf(hand.from, stones, hand.backward);
    // Reading the count back from the sown rows would hold up all that follows.
    const Ring::Landing& landing = ring.landings[path][from][stones];
    const int inLast = (board[last] & (last == hand.from && hand.lifts ? 0 : 0xFF)) + landing.added;
    rows = rows + added;
    if (passesOrigin) {
        rows = rows & ring.allBut[hand.firstOrigin];
    }

    Pits ripe = 0;
    if (board.has(feature::harvests) && !board.has(feature::fourRows)) {
        const Pits spared = rules.harvest.lastStone || last >= Cell::firstStore ? 0 : bitOf(last);
        ripe = pitsBroughtTo(rules.harvest.count, rows, added) & harvestedPits(board) & ~spared;
        if (ripe != 0 && maySetOffSweep(board, rows, ripe)) {
            return sowStoneByStone(board.rebuilt(), hand.rebuilt(), played); // it matters which harvest does
        }
    }
    board.setRows(rows);
    board.add(Cell::store(board.mover).id(), landing.banked);
    for (; ripe != 0; ripe &= ripe - 1) {
        harvest(board, std::countr_zero(ripe));
    }
    emptyTuzdyks(board);
    return {last, board.has(feature::harvests) && rules.harvest.lastStone ? board[last] : inLast};
}

} // namespace sowstone::detail
