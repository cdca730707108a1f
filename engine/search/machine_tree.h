#pragma once

#include "engine/eval/model.h"
#include "engine/knowledge/general_layers.h"
#include "engine/machine/margins.h"
#include "engine/search/game_tree.h"

#include <algorithm>

namespace sowstone::detail {

/// The `GameTree` of any rules, which must outlive it.
class MachineTree {
public:
    using Board = Position;
    using Move = sowstone::Move;

    /// `endgames` may be null.
    MachineTree(const Rules& rules, Evaluation evaluation, const GeneralLayers* endgames = nullptr)
        : m_machine(rules.machine()), m_margins(rules), m_evaluation(std::move(evaluation)),
          m_endgames(endgames), m_goal(rules.end().goal),
          m_hasShortTurns(!rules.traits().hasRelays && m_margins.storesOnlyGrow()),
          m_sowsStore(rules.traits().sowsStore)
    {
    }

    [[nodiscard]] Selectivity selectivity() const
    {
        return m_evaluation.isBare() ? Selectivity() : m_evaluation.model()->network().selectivity();
    }

    [[nodiscard]] static Position boardOf(const Position& position) { return position; }
    [[nodiscard]] static Move moveOf(const Move& move) { return move; }

    [[nodiscard]] Starts startsOf(const Position& position) const { return m_machine.starts(position); }
    bool anyChild(const Position& position, int start, Position& room, const auto& visit) const
    {
        return m_machine.anyChild(position, start, room, visit);
    }
    [[nodiscard]] Position play(Position position, const Move& move) const
    {
        position.swapOpen = false;
        position.together = false;
        position.secret = 0;
        m_machine.play(position, move, nullptr, Heeded::EveryEnd);
        return position;
    }

    [[nodiscard]] Position settled(Position position, const Position& parent) const
    {
        m_machine.settle(position, parent.mover, nullptr);
        return position;
    }

    [[nodiscard]] std::uint64_t keyOf(const Position& position) const { return m_margins.keyOf(position); }
    [[nodiscard]] static std::uint64_t roughKeyOf(const Position& position)
    {
        return roughKeyOfRows(position.cells.data(), &position.cells[maxPits]);
    }
    [[nodiscard]] int secured(const Position& position) const
    {
        return scorePerStone * m_margins.secured(position);
    }
    [[nodiscard]] ScoreRange rangeOf(const Position& position, bool dependsOnPath) const
    {
        const bool isTabled = m_endgames != nullptr && !dependsOnPath && !position.isOver() &&
                              position.stonesInPlay() <= m_endgames->stones();
        const auto [least, most] = isTabled ? m_endgames->marginsOf(position) : m_margins.rangeOf(position);
        return {scorePerStone * least, scorePerStone * most};
    }

    [[nodiscard]] int guess(const Position& position) const
    {
        if (position.isOver()) {
            return secured(position);
        }
        if (!m_evaluation.isBare()) {
            return m_evaluation.model()->scoreOf(position);
        }
        return m_goal == EndRules::Goal::Most ? m_evaluation(position) : guessWithoutScores(position);
    }

    [[nodiscard]] bool mayRecur(const Position& parent, const Position& position) const
    {
        return m_machine.mayRecur(parent, position);
    }
    [[nodiscard]] std::optional<int> repetition(const Position& position, std::span<const Position> line) const
    {
        if (!m_machine.endsByRepetition(position, line)) {
            return std::nullopt;
        }
        Position ended = position;
        m_machine.endByRepetition(ended, nullptr);
        return secured(ended);
    }

    /// With relays, turns are too many. That it banks a stone puts an end to every line.
    [[nodiscard]] bool isFreeMove(const Position& parent, const Position& child) const
    {
        return m_hasShortTurns && child.mover == parent.mover &&
               child.store(parent.mover) > parent.store(parent.mover);
    }
    /// The pit nearest the store disturbs the others least.
    [[nodiscard]] int precedenceOf(const Move& move) const { return m_sowsStore ? move.pit.index() : 0; }

private:
    /// What counts is the stones that each side has left to play, and no guess is as good as a win.
    [[nodiscard]] int guessWithoutScores(const Position& position) const
    {
        const int lead = position.shape.hasStores()
                             ? scorePerStone * (position.stonesInRow(position.mover) -
                                                position.stonesInRow(opponent(position.mover)))
                             : m_evaluation(position);
        const int most = scorePerStone * (position.totalStones() - 1);
        return std::clamp(m_goal == EndRules::Goal::GoOut ? -lead : lead, -most, most);
    }

    const Machine& m_machine;
    Margins m_margins;
    Evaluation m_evaluation;
    const GeneralLayers* m_endgames;
    EndRules::Goal m_goal;
    bool m_hasShortTurns;
    bool m_sowsStore;
};

} // namespace sowstone::detail
