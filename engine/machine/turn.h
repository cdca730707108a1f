// A move: its sowings one after another, and what follows each.
#pragma once

#include "engine/machine/last_pit.h"

namespace sowstone::detail {

template<unsigned Features>
class Turn {
    static constexpr bool hasExtras = Board<Features>::has(feature::extras);
    static constexpr bool resows = Board<Features>::has(feature::resows);

public:
    /// `board` starts as a copy of `before`.
    Turn(const Board<Features>& board, const Position& before, const Move& move, Forks* forks, Played& played)
        : m_board(board), m_rules(board.rules()), m_before(before), m_move(move), m_forks(forks),
          m_played(played), m_origin(move.pit.id())
    {
    }

    /// Up to the change of turn. It stops short at a refusal.
    void play()
    {
        if constexpr (hasExtras) {
            m_board.unmark(m_before.marks.untouched & bitOf(m_origin), Mark::Untouched);
            m_board.unmark(m_before.marks.barred, Mark::Taboo);
        }
        if (m_board.isFirstMove() && m_rules.opening.kind == OpeningRules::Kind::Alternate) {
            openByTurns();
        } else if (hasExtras && m_move.pit.index() == m_rules.board.pits - 1 && lastPitIsHeld(m_board)) {
            const bool keeps = m_rules.lift.lastPitRule == LastPit::Keep;
            m_board.bank(Event::Kind::Forfeited, m_origin, keeps ? m_board.mover : opponent(m_board.mover));
        } else {
            sowAll();
        }
        sweep();
        if constexpr (hasExtras) {
            markTaboo();
            countOpeningMove();
        }
    }

private:
    void sowAll()
    {
        const int stones = m_before.cells[m_origin];
        Handful hand{.from = m_origin,
                     .stones = stones,
                     .backward = m_board.beginsBackward(Starts::numberOf(m_move)),
                     .lifts = true,
                     .firstStays = m_rules.sow.first != FirstStone::Next && stones > 1};
        for (m_sowings = 1;; ++m_sowings) {
            const bool reverses = resows && m_rules.sow.reverse > 0 && chooseReversal(hand);
            const auto [last, inLast] =
                resows && m_played.refusal ? Landed{nowhere, 0} : sow(m_board, hand, m_played);
            if (last == nowhere) {
                return;
            }
            if (hasExtras && m_sowings == 1 && stones == 1 && inLast == 1) {
                m_loneStone = last;
            }
            if (!goesOn(hand, last, inLast) || !(hasExtras || m_board.has(feature::relays))) {
                break;
            }
            hand.backward = hand.backward != reverses;
            hand.firstStays = false;
            hand.firstOrigin = m_origin;
            if (m_sowings == longestMove && m_board.ring.traits.canBeEndless) {
                m_played.refusal = Refusal::Endless;
                return;
            }
        }
        if (resows && m_move.reversals.last() > m_sowings) {
            m_played.refusal = Refusal::CannotReverse;
        }
    }

    /// Does what a last stone calls for, and makes `hand` the next sowing if there is one.
    bool goesOn(Handful& hand, int last, int stones)
    {
        if (last >= Cell::firstStore) {
            m_played.earnsMove = m_rules.sow.store == OwnStore::Again;
            return false;
        }
        if (m_board.isClaimed(last)) {
            m_played.earnsMove = raid(m_board, last) && capturingEarnsMove();
            return false;
        }
        if ((resows && m_played.tookBothEnds) || claim(m_board, last, stones, hand.backward)) {
            return false;
        }
        if (m_board.has(feature::relays) && stones >= m_board.ring.relaysAtOnce) {
            hand = {.from = last, .stones = stones, .backward = hand.backward, .lifts = true};
            return true;
        }
        const bool mayCapture =
            !m_board.has(feature::fourRows) || !m_board.ring.capturesColumns || m_board.facesFullColumn(last);
        if (mayCapture && !isQuiet(m_board)) {
            if (const auto sowsOn = tryCaptures(hand, last, stones)) {
                return *sowsOn;
            }
        }
        return m_board.has(feature::relays) && relay(hand, last, stones);
    }

    /// Nothing if no rule of capture has a say; otherwise whether the move goes on.
    std::optional<bool> tryCaptures(Handful& hand, int last, int stones)
    {
        if (hasExtras && m_rules.sow.isLong && hand.stones > m_board.ring.lap &&
            Cell::fromId(last).index() == 0) {
            m_board.bankSome(Event::Kind::Captured, last, 1, m_board.mover);
            return false;
        }
        const int store = Cell::store(m_board.mover).id();
        const bool hasLapped = hasExtras && m_board[store] > m_before.cells[store];
        for (int number = 0; number < m_board.ring.captureCount; ++number) {
            Capture capture(m_board, number,
                            {last, stones, hand.backward, hand.stones - (hand.firstStays ? 1 : 0), hasLapped});
            if (hasExtras && m_rules.captures[number].needs == CaptureRule::Needs::Crossing &&
                capture.lands() && !hasCrossed()) {
                m_played.earnsMove = true;
                return false;
            }
            if (capture.applies()) {
                const auto inHand = takeUnlessGrandSlam(capture);
                return inHand && goesOnAfterCapture(hand, last, capture.lastTaken(), *inHand);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool hasCrossed() const
    {
        for (Pits pits = m_board.ownedBy(opponent(m_board.mover)) & ~m_board.claimed(); pits != 0;
             pits &= pits - 1) {
            if (m_board[std::countr_zero(pits)] != m_before.cells[std::countr_zero(pits)]) {
                return true;
            }
        }
        return false;
    }

    /// Returns the stones in hand, or nothing if a grand slam ends the move.
    std::optional<int> takeUnlessGrandSlam(Capture<Features>& capture)
    {
        const GrandSlam rule = m_rules.turn.grandSlam;
        const Side other = opponent(m_board.mover);
        if (rule == GrandSlam::Allowed || m_board.isRowEmpty(other)) {
            return capture.takeAll();
        }
        const Position uncaptured = m_board.position;
        const std::size_t events = m_board.reported();
        const int inHand = capture.takeAll();
        if (!m_board.isRowEmpty(other)) {
            return inHand;
        }
        m_played.wasGrandSlam = true;
        if (rule == GrandSlam::Again) {
            m_board.pocket(inHand, m_board.mover);
            sweepForCapturer(m_board, m_board.mover, 0, m_played);
            m_played.earnsMove = true;
        } else if (rule == GrandSlam::Forbidden) {
            m_played.refusal = Refusal::GrandSlam;
        } else {
            m_board.takeBack(uncaptured, events);
            m_board.report({.kind = Event::Kind::GrandSlam});
        }
        return std::nullopt;
    }

    [[nodiscard]] bool capturingEarnsMove() const
    {
        const AfterCapture after = m_rules.turn.afterCapture;
        return after == AfterCapture::Again || (after == AfterCapture::AgainOnce && !m_before.earned);
    }

    bool goesOnAfterCapture(Handful& hand, int last, int taken, int inHand)
    {
        if (sweepForCapturer(m_board, m_board.mover, 0, m_played) || !(hasExtras || resows)) {
            m_played.earnsMove = hasExtras && capturingEarnsMove();
            return false;
        }
        if (const int index = last % maxPits; resows && (index == 0 || index == m_rules.board.pits - 1)) {
            m_played.tookBothEnds = ++m_endsTaken == 2 && m_rules.end.bothEnds;
        }
        if (resows && m_rules.turn.resows()) {
            hand.from = m_rules.turn.afterCapture == AfterCapture::Resow ? last : hand.from;
            hand.stones = inHand;
            hand.lifts = false;
            return true;
        }
        if (m_rules.turn.afterCapture == AfterCapture::SowOn) {
            return liftIfAble(hand, m_board[last] > 0 ? last : m_board.after(last, hand.backward));
        }
        if (m_rules.turn.afterCapture == AfterCapture::SowBeyond) {
            return liftIfAble(hand, m_board.after(taken, hand.backward));
        }
        m_played.earnsMove = capturingEarnsMove();
        return false;
    }

    bool relay(Handful& hand, int last, int stones)
    {
        const Relay kind = m_rules.sow.relay;
        if (kind == Relay::Next) {
            return liftIfAble(hand, m_board.after(last, hand.backward));
        }
        if (kind == Relay::None || stones < 2 || (hasExtras && !m_rules.sow.relayCounts.contains(stones))) {
            return false;
        }
        hand = {.from = last,
                .stones = stones,
                .backward = hand.backward != (hasExtras && kind == Relay::LastReversed),
                .lifts = true};
        return true;
    }

    bool liftIfAble(Handful& hand, int pit)
    {
        hand = {.from = pit, .stones = m_board[pit], .backward = hand.backward, .lifts = true};
        return hand.stones > 0 && !m_board.isClaimed(pit) &&
               !(hasExtras && (m_board.ring.squares & bitOf(pit)) != 0);
    }

    /// Turns the sowing round if the move says so, and returns whether it did.
    bool chooseReversal(Handful& hand)
    {
        const bool mayReverse =
            hand.from % maxPits < m_rules.sow.reverse && capturesInReverse(hand) && !m_played.tookBothEnds;
        if (m_move.reversals.contains(m_sowings)) {
            m_played.refusal = mayReverse ? std::nullopt : std::optional(Refusal::CannotReverse);
            m_board.report({.kind = Event::Kind::Reversed, .from = Cell::fromId(hand.from)});
            hand.backward = true;
            return true;
        }
        if (mayReverse && m_forks != nullptr && m_sowings > m_move.reversals.last()) {
            m_forks->emplace_back(m_move).reversals.add(m_sowings);
        }
        return false;
    }

    /// Reversing goes only with a capture of a facing column from an occupied pit, and with no pit passed over.
    [[nodiscard]] bool capturesInReverse(const Handful& hand) const
    {
        const int lap = m_board.ring.lap;
        const int last = m_board.landingOf(
            hand.from, hand.stones <= lap ? hand.stones : ((hand.stones - 1) % lap) + 1, true);
        const bool wasOccupied =
            either(hand.stones > lap, both(m_board[last] > 0, either(last != hand.from, !hand.lifts)));
        return both(wasOccupied, m_board.facesFullColumn(last));
    }

    /// The chosen pit keeps its stones, and the others lose one and gain one by turns.
    void openByTurns()
    {
        int inHand = 0;
        const auto dropAnyStone = [&](int pit) {
            if (std::exchange(inHand, 0) > 0) {
                m_board.drop(pit);
            }
        };
        bool loses = true;
        for (int pit = m_board.after(m_origin, false); pit != m_origin;
             pit = m_board.after(pit, false), loses = !loses) {
            if (!loses) {
                dropAnyStone(pit);
            } else if (m_board[pit] > 0) {
                m_board.add(pit, -1);
                m_board.report({.kind = Event::Kind::Lifted, .from = Cell::fromId(pit), .stones = ++inHand});
            }
        }
        const int facing = m_board.ring.facing[m_origin];
        dropAnyStone(facing);
        if (!m_board.isClaimed(facing)) {
            claim(m_board, facing, m_board[facing], false);
        }
    }

    void sweep()
    {
        const TurnRules& turn = m_rules.turn;
        if (m_board.has(feature::harvests) && turn.sweep > 0 && turn.sweepTo != SweepTo::Capturer) {
            if (const int stones = m_board.unclaimedStones(); stones > 0 && stones <= turn.sweep) {
                m_played.sweeper = turn.sweepTo == SweepTo::Mover ? m_board.mover : m_before.opener;
                m_board.bankAll(~m_board.claimed(), *m_played.sweeper);
            }
        }
    }

    void markTaboo()
    {
        if (m_rules.sow.direction == SowDirection::Outward && m_board[m_loneStone] == 1 &&
            Cell::fromId(m_loneStone).side() != m_move.pit.side()) {
            m_board.mark(m_loneStone, Mark::Taboo);
        }
    }

    void countOpeningMove()
    {
        if (const int move = m_before.openingMove; move != 0) {
            const int next = move < m_board.ring.traits.openingMoves ? move + 1 : 0;
            m_board.edit().openingMove = static_cast<std::uint8_t>(next);
            m_board.report({.kind = Event::Kind::OpeningAdvanced, .stones = next});
        }
    }

    const Board<Features>& m_board;
    const Mechanisms& m_rules;
    const Position& m_before;
    const Move& m_move;
    Forks* m_forks;
    Played& m_played;
    int m_origin;
    int m_sowings = 0;
    int m_endsTaken = 0;
    int m_loneStone = nowhere; // where a pit's only stone came to lie alone
};

} // namespace sowstone::detail
