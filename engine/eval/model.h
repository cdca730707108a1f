#pragma once

#include "engine/eval/network.h"
#include "engine/eval/position_inputs.h"
#include "engine/knowledge/oware_toguz_board.h"

namespace sowstone::detail {

/// A network with what it sees of a game. Threads may share it.
class Model {
public:
    /// `network` must have the inputs of these rules.
    Model(const Rules& rules, Network network);

    /// The one that is part of the engine; null where none suits the rules.
    [[nodiscard]] static std::shared_ptr<const Model> builtIn(const Rules& rules);
    /// The length of each run of the inputs that a network has under these rules.
    [[nodiscard]] static std::vector<int> inputRunsOf(const Rules& rules);

    /// Where no stones are counted, a score is the odds of winning: so many hundredths of a stone for each
    /// factor of e.
    [[nodiscard]] static int scorePerLogOdds(int totalStones) { return std::max(100 * totalStones / 16, 1); }

    [[nodiscard]] const Network& network() const { return m_network; }
    /// These two have inputs, and a board for the search, of their own.
    [[nodiscard]] std::optional<OwareToguzGame> owareToguz() const { return m_owareToguz; }
    [[nodiscard]] const PositionInputs& inputs() const { return m_inputs; }

    /// For the side to move, in hundredths of a stone.
    [[nodiscard]] int scoreOf(const Position& position) const;

private:
    Network m_network;
    std::optional<OwareToguzGame> m_owareToguz;
    PositionInputs m_inputs;
    bool m_countsStones;
    Instructions m_instructions = bestInstructions();
};

} // namespace sowstone::detail
