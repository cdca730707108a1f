#pragma once

#include "engine/knowledge/layer_file.h"
#include "engine/solver/prover.h"

namespace sowstone::detail {

/// Gives a solver its endgame tables, a layer at a time, once its work has grown enough to pay for
/// them. So an easy position is answered at once, and a hard one never waits long for what it needs.
class EndgameSupply {
public:
    EndgameSupply(PackedGame game, SolverOptions options)
        : m_game(game), m_options(std::move(options)), m_layers(game)
    {
    }

    [[nodiscard]] const EndgameLayers& layers() const { return m_layers; }

    /// The memory that the tables will take if the work goes on, and the folder stays as it is.
    [[nodiscard]] std::uint64_t eventualBytes(const WorkMeter& meter);

    /// The stones that they will then cover.
    [[nodiscard]] int eventualStones() const { return m_eventualStones; }

    /// Reads or builds the layers that `nodes` of search have paid for, up to `stones` and within the last
    /// `eventualBytes`. It stops at a damaged one that there is no time to build again.
    void grow(int stones, std::uint64_t nodes, WorkMeter& meter);

private:
    [[nodiscard]] LayerFile fileOf(int stones) const { return {m_options.tablesFolder, m_game, stones}; }
    bool addLayer(WorkMeter& meter);

    PackedGame m_game;
    SolverOptions m_options;
    EndgameLayers m_layers;
    int m_eventualStones = 0;
    std::shared_ptr<MappedLayer> m_nextLayer; // kept when a limit interrupts its check
    int m_undeletableLayer = 0;               // damaged, and not to be read again
};

} // namespace sowstone::detail
