#include "engine/solver/packed_prover.h"

#include "engine/solver/endgame_supply.h"
#include "engine/solver/packed_search.h"

namespace sowstone::detail {
namespace {

static_assert(firstTableBytes >= BoardTable::leastBytes);

class PackedProver final : public Prover {
public:
    PackedProver(PackedGame game, const SolverOptions& options, Instructions instructions)
        : m_game(game), m_instructions(instructions), m_memory(options.memory), m_shared(options.threads > 1),
          m_sower(game), m_order(game, MoveOrder::builtIn(game)), m_endgames(game, options),
          m_tableRoom(std::min<std::uint64_t>(options.transpositionBytes, BoardTable::mostBytes))
    {
    }

    void prepare(const Position& position, std::uint64_t nodesEver, WorkMeter& meter) override
    {
        // The table leaves room for all endgames to come, so that they do not empty it again and again.
        m_tableRoom = std::min(m_tableRoom, m_memory - m_endgames.eventualBytes(meter));
        sizeTable(position, nodesEver);
        m_endgames.grow(position.stonesInPlay(), nodesEver, meter);
        m_table->memory().touch([&] { meter.checkLimits(); });
        if (position != m_position) {
            m_position = position;
            m_firstPit = BoardTable::noPit;
            ageTable(nodesEver, meter);
        }
    }

    void forget() override
    {
        m_table.reset();
        m_firstPit = BoardTable::noPit;
    }

    [[nodiscard]] bool isTrustworthy() const override { return m_endgames.layers().areIntact(); }

    Proof prove(const Game& game, int margin, Worker& worker) override
    {
        const Position& position = game.position();
        const int need = takeForMargin(position, margin);
        const PackedSearchTools tools{m_sower, m_order, m_endgames.layers(), *m_table,
                                      m_shared ? &m_busy : nullptr};
        const auto run = [&](auto search) {
            return search.prove(PackedBoard::of(position), position.stonesInPlay(), need, m_firstPit);
        };
        const PackedProof proof = withConstant(m_game, [&](auto constant) {
            return m_instructions == Instructions::Wide
                       ? run(PackedSearch<constant(), Instructions::Wide>(tools, worker))
                       : run(PackedSearch<constant(), Instructions::Plain>(tools, worker));
        });
        if (proof.take < need) {
            return {marginOfTake(position, proof.take)};
        }
        m_firstPit = proof.pit;
        return {marginOfTake(position, proof.take), Cell::pit(position.toMove(), proof.pit)};
    }

private:
    void sizeTable(const Position& position, std::uint64_t nodesEver)
    {
        // Near the endgame tables a proof takes a few million nodes at most. A larger table would save none of
        // them, and the system takes long to hand it over.
        constexpr int nearStones = 28;
        constexpr std::uint64_t nearBytes = std::uint64_t{8} << 20U;
        constexpr std::uint64_t leastNearNodes = 30'000;
        constexpr std::uint64_t mostNearNodes = 8'000'000;
        const bool isNear = position.stonesInPlay() - m_endgames.eventualStones() <= nearStones &&
                            nodesEver >= leastNearNodes && nodesEver <= mostNearNodes;
        const std::uint64_t bytes =
            isNear ? std::min(nearBytes, m_tableRoom) : tableBytesAfter(nodesEver, m_tableRoom);
        if (!m_table || m_table->memory().bytes() < bytes || m_table->memory().bytes() > m_tableRoom) {
            m_table.emplace(bytes); // which frees the old one first
            m_nodesAged = nodesEver;
        }
    }

    /// Between positions, and by as much as was stored meanwhile.
    void ageTable(std::uint64_t nodesEver, const WorkMeter& meter)
    {
        constexpr std::uint64_t step = 4096;
        m_nodesAged = std::max(m_nodesAged, nodesEver - std::min<std::uint64_t>(nodesEver, m_table->entries()));
        for (; m_nodesAged + step <= nodesEver; m_nodesAged += step) {
            meter.checkLimits();
            m_table->age(step);
        }
    }

    PackedGame m_game;
    Instructions m_instructions;
    std::uint64_t m_memory;
    bool m_shared;
    PackedSower m_sower;
    MoveOrder m_order;
    EndgameSupply m_endgames;
    std::optional<BoardTable> m_table;
    std::uint64_t m_tableRoom;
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
