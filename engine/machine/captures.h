// What a last stone wins: a raid, a claim or a capture.
#pragma once

#include "engine/machine/sowing.h"

namespace sowstone::detail {

/// These two take no branch, since captures come at random.
[[nodiscard]] inline bool both(bool a, bool b)
{
    return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0;
}
[[nodiscard]] inline bool either(bool a, bool b)
{
    return (static_cast<unsigned>(a) | static_cast<unsigned>(b)) != 0;
}

/// Where a sowing has ended.
struct LastStone {
    int pit;
    int stones; ///< that it holds
    bool backward;
    int sown;               ///< how many stones it dropped
    bool hasLapped = false; ///< the move has passed the mover's store
};

/// The last pit is a claimed one. Returns whether any stones were taken.
template<unsigned Features>
bool raid(const Board<Features>& board, int pit)
{
    const int stones = std::min(board.rules().claim.raid, board[pit]);
    if (stones == 0 || (board.claimedBy(opponent(board.mover)) & bitOf(pit)) == 0 || isQuiet(board)) {
        return false;
    }
    board.bankSome(Event::Kind::Raided, pit, stones, board.mover);
    return true;
}

template<unsigned Features>
[[nodiscard]] bool mayClaimAt(const Board<Features>& board, int pit)
{
    using enum ClaimRules::Apart;
    const ClaimRules& rule = board.rules().claim;
    const int counterpart = rule.apart == SameNumber ? pit ^ maxPits : board.ring.facing[pit];
    return (board.ring.claimable[indexOf(board.mover)] & board.pitsOf(rule.row) & bitOf(pit)) != 0 &&
           (rule.most == 0 || std::popcount(board.claimedBy(board.mover)) < rule.most) &&
           (rule.apart == No || !board.isClaimed(counterpart));
}

/// The last pit is not a claimed one. Returns whether it now is.
template<unsigned Features>
bool claim(const Board<Features>& board, int pit, int stones, bool backward)
{
    using enum ClaimRules::Kind;
    const ClaimRules& rule = board.rules().claim;
    if (!board.has(feature::claims) || rule.count == 0) {
        return false;
    }
    int partner = nowhere;
    if (rule.kind != Pit) {
        const int other = rule.kind == Pair ? board.after(pit, !backward) : board.ring.facing[pit];
        const bool fits = rule.kind == Pair ? std::max(stones, board[other]) == rule.count &&
                                                  std::min(stones, board[other]) == rule.count - 1
                                            : stones == 1 && board[other] == rule.count;
        partner = fits && !board.isClaimed(other) ? other : nowhere;
    }
    if ((partner == nowhere && (rule.kind == Facing || stones != rule.count)) || !mayClaimAt(board, pit)) {
        return false;
    }
    if (rule.tuzdyk) {
        board.bank(Event::Kind::Captured, pit, board.mover);
        board.mark(pit, Mark::Tuzdyk);
        return true;
    }
    const Mark mark = board.mover == Side::South ? Mark::ClaimedBySouth : Mark::ClaimedByNorth;
    board.mark(pit, mark);
    if (partner != nowhere) {
        board.mark(partner, mark);
    }
    return true;
}

/// One rule of capture, tried at one last stone.
template<unsigned Features>
class Capture {
    using Rule = CaptureRule;

public:
    Capture(const Board<Features>& board, int number, LastStone last)
        : m_board(board), m_rule(board.rules().captures[number]), m_test(board.ring.captureTests[number]),
          m_number(number), m_last(last)
    {
    }

    /// Whether `landing` and `landing-row` fit.
    [[nodiscard]] bool lands() const
    {
        return both(m_test.lands[m_last.stones],
                    hasPit(asOwned(m_test.landingPits, m_rule.landingRow), m_last.pit));
    }

    /// Whether it would take anything.
    [[nodiscard]] bool applies() const
    {
        const bool takesLast = both(m_test.takesLastAlways, m_last.stones > 0);
        const int target = targetFrom(m_last.pit);
        const bool hasTarget = m_test.takesLast ? isTarget(target, m_last.stones) : isTarget(target);
        return both(lands(), both(either(hasTarget, takesLast), hasWhatItNeeds()));
    }

    /// The last of the targets that `takeAll` took, or else the last stone's pit.
    [[nodiscard]] int lastTaken() const { return m_lastTaken; }

    /// It must apply. Returns the stones that are then in the mover's hand.
    int takeAll()
    {
        const int first = targetFrom(m_last.pit);
        Pits targets = 0;
        int place = m_last.pit;
        for (int target = first, taken = 0; isTarget(target); target = targetFrom(place)) {
            take(target);
            m_lastTaken = target;
            targets |= bitOf(target);
            if (m_rule.chain == Rule::Chain::None || ++taken == m_rule.most) {
                break;
            }
            const bool turnsBack = m_rule.chain == Rule::Chain::Back;
            place = m_rule.takes == Rule::Takes::Beyond ? target
                                                        : m_board.after(place, m_last.backward != turnsBack);
            if (m_rule.landing == Rule::Landing::Empty && !m_board.isEmpty(place)) {
                break;
            }
        }
        for (Pits others = alsoTaken(targets) & ~m_board.claimed(); others != 0; others &= others - 1) {
            take(std::countr_zero(others));
        }
        return m_inHand;
    }

private:
    [[nodiscard]] static bool hasPit(Pits pits, int pit)
    {
        return (pits >> (static_cast<unsigned>(pit) % Cell::firstStore) & 1U) != 0;
    }

    [[nodiscard]] Pits asOwned(const std::array<Pits, 2>& byMover, Whose whose) const
    {
        return m_board.has(feature::rounds) ? m_board.pitsOf(whose) : byMover[indexOf(m_board.mover)];
    }

    [[nodiscard]] int targetFrom(int place) const
    {
        if (!m_board.has(feature::harvests | feature::extras) || m_rule.takes <= Rule::Takes::Facing) {
            return m_test.targets[place];
        }
        const int next = m_board.after(place, m_last.backward);
        if (m_rule.takes == Rule::Takes::Next) {
            return next;
        }
        const bool stops = m_board.has(feature::extras) && m_board.rules().mandarins.stop &&
                           (m_board.ring.squares & bitOf(next)) != 0;
        return m_board.isEmpty(next) && !stops ? m_board.after(next, m_last.backward) : nowhere;
    }

    [[nodiscard]] bool isTarget(int pit) const { return isTarget(pit, m_board[pit]); }
    [[nodiscard]] bool isTarget(int pit, int stones) const
    {
        Pits allowed = asOwned(m_test.targetPits, m_rule.row) & ~m_board.claimed();
        if (m_board.has(feature::extras) && m_rule.needs == Rule::Needs::Touched) {
            allowed &= ~m_board.position.marks.untouched;
        }
        const bool fits =
            m_board.hasMandarin(pit) ? stones >= m_board.rules().mandarins.young : m_test.fits[stones];
        return both(fits, hasPit(allowed, pit));
    }

    [[nodiscard]] bool hasWhatItNeeds() const
    {
        if (m_board.has(feature::fourRows) && m_rule.needs == Rule::Needs::Behind) {
            return m_board[m_board.ring.behind[m_last.pit]] > 0;
        }
        switch (m_board.has(feature::extras) ? m_rule.needs : Rule::Needs::Nothing) {
        case Rule::Needs::TwoSown:
            return m_last.sown >= 2;
        case Rule::Needs::Claim:
            return m_board.claimedBy(m_board.mover) != 0;
        case Rule::Needs::Lap:
            return m_last.hasLapped;
        case Rule::Needs::PastFirst:
            return m_last.pit != Cell::pit(opponent(m_board.mover), 0).id();
        default:
            return true;
        }
    }

    [[nodiscard]] Pits alsoTaken(Pits targets) const
    {
        Pits others = 0;
        switch (m_rule.also) {
        case Rule::Also::Nothing:
            return 0;
        case Rule::Also::Last:
        case Rule::Also::LastAlways:
            return bitOf(m_last.pit);
        case Rule::Also::Behind:
            return targets << static_cast<unsigned>(Cell::firstBackPit);
        case Rule::Also::Facing:
            for (; targets != 0; targets &= targets - 1) {
                others |= bitOf(m_board.ring.facing[std::countr_zero(targets)]);
            }
            return others;
        case Rule::Also::Alike:
            break;
        }
        for (Pits pits = m_board.ownedBy(opponent(m_board.mover)); pits != 0; pits &= pits - 1) {
            others |= isTarget(std::countr_zero(pits)) ? bitOf(std::countr_zero(pits)) : 0;
        }
        return others;
    }

    void take(int pit)
    {

        if (m_board.has(feature::resows) && m_board.rules().turn.resows()) {
            m_inHand += m_board[pit] > 0 ? m_board.lift(Event::Kind::Seized, pit, m_number) : 0;
            return;
        }
        m_board.bank(Event::Kind::Captured, pit, m_board.mover, m_number);
        if (m_board.hasMandarin(pit)) {
            const int worth = m_board.position.mandarinWorth;
            m_board.edit().setMark(Cell::fromId(pit), Mark::Mandarin, false);
            m_board.credit(m_board.mover, worth);
            m_board.report({.kind = Event::Kind::MandarinTaken,
                            .from = Cell::fromId(pit),
                            .to = Cell::store(m_board.mover),
                            .stones = worth,
                            .rule = static_cast<std::int8_t>(m_number)});
        }
    }

    const Board<Features>& m_board;
    const CaptureRule& m_rule;
    const Ring::CaptureTest& m_test;
    int m_number;
    LastStone m_last;
    int m_lastTaken = m_last.pit;
    int m_inHand = 0;
};

} // namespace sowstone::detail
