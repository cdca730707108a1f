#pragma once

#include "engine/solver/endings.h"
#include "engine/solver/work_meter.h"

namespace sowstone::detail {

/// What tables prove of a position's margin, if no earlier position can come back.
using TabledMargins = std::function<MarginRange(const Position&)>;

/// Gives the general search its tables of bounds: those on disk, and for an ending that it cannot solve at
/// once, those that it builds in memory.
class BoundsSupply {
public:
    BoundsSupply(const Rules& rules, const SolverOptions& options);

    /// The memory that tables may take.
    [[nodiscard]] std::size_t room() const { return m_room; }
    /// See `Prover::prepare`.
    void prepare(const Position& position, std::uint64_t nodesEver, WorkMeter& meter);

    [[nodiscard]] bool areIntact() const
    {
        return m_oware.layers().areIntact() && (!m_general || m_general->layers().areIntact());
    }
    [[nodiscard]] std::optional<TableVerdict> verdictOn(const Game& game) const
    {
        return m_general ? m_general->verdictOn(game) : m_oware.verdictOn(game);
    }
    /// Empty without any tables. It is good until the next `prepare`.
    [[nodiscard]] TabledMargins margins() const;

private:
    void chooseFramesOf(const Position& position);

    Rules m_rules;
    std::filesystem::path m_folder;
    std::size_t m_room;
    OwareEndings m_oware;
    std::optional<GeneralEndings> m_general;
    std::optional<Position> m_position; // for which its frames were chosen
};

} // namespace sowstone::detail
