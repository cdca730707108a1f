#pragma once

// The one sowing routine and the named rules around it. Not part of the stable interface: use play.h.

#include "engine/rules/event.h"
#include "engine/rules/rules.h"

#include <optional>

namespace sowstone::detail {

/// Compiles every report away, so that search pays nothing for events.
struct NoEvents {
    void operator()(const Event& /*event*/) const {}
};

/// Whether the stones of `pit` reach the opponent's row.
inline bool feeds(const Rules& rules, const Position& position, Cell pit)
{
    const int stepsToOpponent = position.pits() - pit.index() + (rules.sowsOwnStore ? 1 : 0);
    const bool firstStoneStays = rules.origin == Origin::TakesFirstStone && position[pit] > 1;
    return position[pit] - (firstStoneStays ? 1 : 0) >= stepsToOpponent;
}

/// The mover's pits that hold stones and, where the opponent must be fed, do so.
inline CellSet sowablePits(const Rules& rules, const Position& position)
{
    const bool feeding = rules.mustFeed && position.stonesInRow(opponent(position.toMove())) == 0;
    CellSet pits;
    for (const Cell pit : position.row(position.toMove())) {
        const bool sowable = feeding ? feeds(rules, position, pit) : position[pit] > 0;
        pits = sowable ? pits.with(pit) : pits;
    }
    return pits;
}

/// Changes a position in place and tells `Report` each thing that happens.
template<class Report>
class PositionEditor {
public:
    PositionEditor(Position& position, Report report) : m_position(position), m_report(report) {}

    void play(const Rules& rules, Cell origin)
    {
        const Side mover = m_position.toMove();
        const Cell last = sowWithRelays(rules, origin);
        if (!last.isStore()) {
            if (last.side() == mover) {
                captureFromOwnPit(rules.ownPitCapture, last);
            } else {
                captureInOpponentsPit(rules.opponentPitCapture, last);
            }
        }
        const bool movesAgain = rules.extraTurn && last.isStore();
        if (!movesAgain) {
            m_position.setToMove(opponent(mover));
            m_report({.kind = Kind::TurnEnded, .side = opponent(mover)});
        }
        if (!settle(rules) && movesAgain) {
            m_report({.kind = Kind::ExtraTurn, .side = mover});
        }
    }

    /// Ends the game or passes the turn where the rules say so. Returns whether it did either.
    bool settle(const Rules& rules)
    {
        if (const auto ended = ending(rules)) {
            end(*ended, rules.leftovers);
            return true;
        }
        const Side mover = m_position.toMove();
        if (rules.ending == Ending::BothRowsEmpty && isRowEmpty(mover)) {
            m_position.setToMove(opponent(mover));
            m_report({.kind = Kind::Passed, .side = mover});
            return true;
        }
        return false;
    }

    void end(const Event& ended, Leftovers leftovers)
    {
        m_report(ended);
        for (const Cell pit : m_position.allPits()) {
            // Under Emptier one row is empty already, so the other's stones all cross the board.
            const Side taker = leftovers == Leftovers::Owner ? pit.side() : opponent(pit.side());
            bank(Kind::Swept, pit, taker);
        }
    }

private:
    using Kind = Event::Kind;

    [[nodiscard]] bool isRowEmpty(Side side) const { return m_position.stonesInRow(side) == 0; }

    /// Returns the cell of the last stone.
    Cell sowWithRelays(const Rules& rules, Cell origin)
    {
        CellSet path = m_position.allPits();
        if (rules.sowsOwnStore) {
            path = path.with(Cell::store(origin.side()));
        }
        if (rules.origin == Origin::Skipped) {
            path = path.without(origin);
        }
        const bool hasTuzdyks = rules.opponentPitCapture == OpponentPitCapture::EvenOrTuzdyk;

        int hand = lift(Kind::Lifted, origin);
        if (rules.origin == Origin::TakesFirstStone && hand > 1) {
            drop(origin, hasTuzdyks);
            --hand;
        }
        Cell last = sow(hand, origin, path, hasTuzdyks);
        while (rules.relay && !last.isStore() && m_position[last] > 1) {
            last = sow(lift(Kind::Relayed, last), last, path, hasTuzdyks);
        }
        return last;
    }

    int lift(Kind kind, Cell pit)
    {
        const int stones = m_position[pit];
        m_position.set(pit, 0);
        m_report({.kind = kind, .from = pit, .stones = stones});
        return stones;
    }

    Cell sow(int hand, Cell from, CellSet path, bool hasTuzdyks)
    {
        Cell last = from;
        for (auto next = path.after(from).begin(); hand > 0 && !path.empty(); --hand, ++next) {
            if (next == CellSet::end()) {
                next = path.begin();
            }
            last = *next;
            drop(last, hasTuzdyks);
        }
        return last;
    }

    void drop(Cell cell, bool hasTuzdyks)
    {
        m_position.add(cell, 1);
        m_report({.kind = Kind::Sown, .to = cell, .stones = 1});
        if (hasTuzdyks && m_position.isTuzdyk(cell)) {
            bank(Kind::Diverted, cell, opponent(cell.side()));
        }
    }

    void bank(Kind kind, Cell pit, Side taker)
    {
        if (const int stones = m_position[pit]; stones > 0) {
            m_position.set(pit, 0);
            m_position.add(Cell::store(taker), stones);
            m_report({.kind = kind, .from = pit, .to = Cell::store(taker), .stones = stones});
        }
    }

    void capture(Cell pit) { bank(Kind::Captured, pit, m_position.toMove()); }

    void captureFromOwnPit(OwnPitCapture rule, Cell last)
    {
        if (rule == OwnPitCapture::None || m_position[last] != 1) {
            return;
        }
        const Cell opposite = m_position.opposite(last);
        const bool takesLastStone = rule == OwnPitCapture::EvenWithEmptyOpposite ||
                                    (rule == OwnPitCapture::OppositeAndLastStone && m_position[opposite] > 0);
        capture(opposite);
        if (takesLastStone) {
            capture(last);
        }
    }

    void captureInOpponentsPit(OpponentPitCapture rule, Cell last)
    {
        if (rule == OpponentPitCapture::None) {
            return;
        }
        if (rule == OpponentPitCapture::TwosAndThrees) {
            captureTwosAndThrees(last);
        } else if (m_position[last] % 2 == 0) {
            capture(last);
        } else if (rule == OpponentPitCapture::EvenOrTuzdyk && makesTuzdyk(last)) {
            capture(last);
            m_position.setTuzdyk(last);
            m_report({.kind = Kind::TuzdykClaimed, .from = last, .side = m_position.toMove()});
        }
    }

    void captureTwosAndThrees(Cell last)
    {
        const auto pitAt = [side = last.side()](int index) { return Cell::pit(side, index); };
        int stones = 0;
        int before = last.index();
        while (before >= 0 && (m_position[pitAt(before)] == 2 || m_position[pitAt(before)] == 3)) {
            stones += m_position[pitAt(before--)];
        }
        if (stones > 0 && stones == m_position.stonesInRow(last.side())) {
            m_report({.kind = Kind::GrandSlam});
            return;
        }
        for (int index = last.index(); index > before; --index) {
            capture(pitAt(index));
        }
    }

    [[nodiscard]] bool makesTuzdyk(Cell pit) const
    {
        const Side mover = m_position.toMove();
        const bool mirrorsOpponents = m_position.isTuzdyk(Cell::pit(mover, pit.index()));
        return m_position[pit] == 3 && !m_position.tuzdyk(mover) && pit.index() != m_position.pits() - 1 &&
               !mirrorsOpponents;
    }

    static Event ended(EndReason reason, Side side = Side::South)
    {
        return {.kind = Kind::Ended, .side = side, .reason = reason};
    }

    [[nodiscard]] std::optional<Event> ending(const Rules& rules) const
    {
        const int south = m_position.stonesInRow(Side::South);
        const int north = m_position.stonesInRow(Side::North);
        if (rules.ending == Ending::MajorityOrNoMove) {
            // A lead larger than all that is left is the same as a store with more than half.
            const int lead = m_position.margin(Side::South);
            if (lead > south + north || -lead > south + north) {
                return ended(EndReason::Majority, lead > 0 ? Side::South : Side::North);
            }
        }
        if (south > 0 && north > 0) {
            return std::nullopt;
        }
        if (south == north) {
            return ended(EndReason::BoardEmpty);
        }
        const Side empty = south == 0 ? Side::South : Side::North;
        if (rules.ending == Ending::BothRowsEmpty) {
            return std::nullopt;
        }
        if (rules.ending == Ending::EitherRowEmpty || empty == m_position.toMove()) {
            return ended(EndReason::RowEmpty, empty);
        }
        if (sowablePits(rules, m_position).empty()) {
            return ended(EndReason::CannotFeed, m_position.toMove());
        }
        return std::nullopt;
    }

    Position& m_position;
    Report m_report;
};

} // namespace sowstone::detail
