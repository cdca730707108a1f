#pragma once
// Not part of the stable interface.

#include "engine/rules/play.h"
#include "engine/search/game_tree.h"

#include <utility>

namespace sowstone::detail {

/// The `GameTree` of the first family.
class PositionTree {
public:
    using Board = Position;
    using Move = Cell;
    using Branch = Cell;
    using Branches = CellSet;
    static constexpr Selectivity selectivity{};

    PositionTree(const Rules& rules, Evaluation evaluation) : m_rules(rules), m_evaluation(evaluation) {}

    [[nodiscard]] static Position boardOf(const Position& position) { return position; }
    [[nodiscard]] static Position blank() { return Position(0); }
    template<class Item>
    [[nodiscard]] static std::array<Item, maxPits> roomFor(CellSet /*moves*/)
    {
        std::array<Item, maxPits> room;
        return room;
    }

    [[nodiscard]] CellSet branchesOf(const Position& position) const { return legalMoves(m_rules, position); }
    [[nodiscard]] static Cell moveOf(Cell pit) { return pit; }
    [[nodiscard]] Position after(const Position& position, Cell pit) const { return play(position, pit); }
    [[nodiscard]] Position play(const Position& position, Cell pit) const
    {
        return sowstone::play(m_rules, position, pit);
    }

    [[nodiscard]] static std::uint8_t tagOf(Cell pit) { return static_cast<std::uint8_t>(pit.id()); }
    [[nodiscard]] static std::optional<Cell> take(CellSet& moves, std::uint8_t tag)
    {
        const Cell pit = Cell::fromId(tag % Cell::count);
        return std::exchange(moves, moves.without(pit)).contains(pit) ? std::optional(pit) : std::nullopt;
    }

    /// Positions that differ only in their stores play alike, unless a majority ends the game.
    [[nodiscard]] std::uint64_t keyOf(Position position) const
    {
        if (m_rules.ending != Ending::MajorityOrNoMove) {
            position.set(Cell::store(Side::South), 0);
            position.set(Cell::store(Side::North), 0);
        }
        return position.hash();
    }

    [[nodiscard]] static int secured(const Position& position)
    {
        return scorePerStone * position.margin(position.toMove());
    }
    [[nodiscard]] static ScoreRange rangeOf(const Position& position, bool /*dependsOnPath*/)
    {
        const int inPlay = scorePerStone * position.stonesInPlay();
        return {secured(position) - inPlay, secured(position) + inPlay};
    }
    [[nodiscard]] int guess(const Position& position) const { return m_evaluation(position); }

    [[nodiscard]] bool mayRecur(const Position& parent, const Position& position) const
    {
        return m_rules.endsOnRepetition() && parent.store(Side::South) == position.store(Side::South) &&
               parent.store(Side::North) == position.store(Side::North);
    }
    [[nodiscard]] std::optional<int> repetition(const Position& position, std::span<const Position> line) const
    {
        return repeats(m_rules, position, line) ? std::optional(secured(endedByRepetition(position)))
                                                : std::nullopt;
    }

    [[nodiscard]] bool hasShortTurns() const { return !m_rules.relay; }
    /// The pit nearest the store disturbs the others least.
    [[nodiscard]] static int precedenceOf(Cell pit) { return pit.index(); }

private:
    Rules m_rules;
    Evaluation m_evaluation;
};

} // namespace sowstone::detail
