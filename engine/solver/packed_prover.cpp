#include "engine/solver/packed_prover.h"

#include "engine/solver/endgame_supply.h"
#include "engine/solver/packed_search.h"

namespace sowstone::detail {
namespace {

class PackedProver final : public Prover {
public:
    PackedProver(PackedGame game, const SolverOptions& options, Instructions instructions)
        : m_game(game), m_instructions(instructions), m_memory(options.memory), m_shared(options.threads > 1),
          m_sower(game), m_endgames(game, options)
    {
    }

    std::optional<std::uint64_t> prepare(const Position& position, std::uint64_t nodesEver,
                                         Effort& effort) override
    {
        const int stones = m_endgames.worthwhileStones(position.stonesInPlay(), nodesEver, effort);
        // The table gives way first, so that the two together never pass the cap.
        sizeTable(m_memory - endgameBytes(stones), nodesEver);
        m_endgames.growTo(stones, effort);
        m_table->touch([&] { effort.checkLimits(); });
        if (position != m_position) {
            m_position = position;
            m_firstPit = BoardTable::noPit;
            ageTable(nodesEver, effort);
        }
        constexpr std::uint64_t firstAllowance = 8192;
        return std::max(firstAllowance, nodesEver / 2);
    }

    Proof prove(const Game& game, int need, Worker& worker) override
    {
        const Position& position = game.position();
        const PackedSearchTools tools{m_sower, m_endgames.layers(), *m_table, m_shared ? &m_busy : nullptr};
        const auto run = [&](auto search) {
            return search.prove(PackedBoard::of(position), position.stonesInPlay(), need, m_firstPit);
        };
        const PackedProof proof = withConstant(m_game, [&](auto constant) {
            return m_instructions == Instructions::Wide
                       ? run(PackedSearch<constant(), Instructions::Wide>(tools, worker))
                       : run(PackedSearch<constant(), Instructions::Plain>(tools, worker));
        });
        if (proof.take < need) {
            return {.take = proof.take, .move = {}};
        }
        m_firstPit = proof.pit;
        return {.take = proof.take, .move = Cell::pit(position.toMove(), proof.pit)};
    }

private:
    /// The table starts small enough for the processor's cache and grows by leaps, each of which empties it.
    void sizeTable(std::uint64_t room, std::uint64_t nodesEver)
    {
        constexpr std::uint64_t leap = 32;
        constexpr std::uint64_t bytesPerNode = 24; // three entries, so that it leaps while little is lost
        std::uint64_t bytes = BoardTable::leastBytes;
        while (bytes < nodesEver * bytesPerNode) {
            bytes *= leap;
        }
        bytes = std::min({bytes, room, BoardTable::mostBytes});
        if (!m_table || m_tableBytes != bytes) {
            m_table.reset();
            m_table.emplace(bytes);
            m_tableBytes = bytes;
        }
    }

    /// Between positions, and by as much as was stored meanwhile.
    void ageTable(std::uint64_t nodesEver, const Effort& effort)
    {
        constexpr std::uint64_t step = 4096;
        m_nodesAged = std::max(m_nodesAged, nodesEver - std::min<std::uint64_t>(nodesEver, m_table->entries()));
        for (; m_nodesAged + step <= nodesEver; m_nodesAged += step) {
            effort.checkLimits();
            m_table->age(step);
        }
    }

    PackedGame m_game;
    Instructions m_instructions;
    std::size_t m_memory;
    bool m_shared;
    Sower m_sower;
    EndgameSupply m_endgames;
    std::optional<BoardTable> m_table;
    std::uint64_t m_tableBytes = 0;
    std::uint64_t m_nodesAged = 0;
    BusyPositions m_busy;
    Position m_position;
    std::atomic<int> m_firstPit = BoardTable::noPit; // the best move so far in m_position
};

} // namespace

std::unique_ptr<Prover> makePackedProver(PackedGame game, const SolverOptions& options,
                                         Instructions instructions)
{
    return std::make_unique<PackedProver>(game, options, instructions);
}

} // namespace sowstone::detail
