#include "engine/solver/oware_builder.h"

#include "engine/solver/oware_analysis.h"

namespace sowstone::detail {
namespace {

constexpr int vectorLanes = 16;
static_assert(OwareLayers::rangesPerBoard(OwareLayers::mostStonesWithLeads) <= vectorLanes);
using AnalysisWithLeads = OwareAnalysis<vectorLanes>;

/// The same stores, as the other player sees them.
int oppositeLane(int lane, int stones)
{
    return lane == 0 ? 0 : stones + 2 - lane;
}

/// Follows every line through the boards that the analysis left open, and so knows where each cycle closes.
/// Neither player's sure way can lead back to such a board, so the analysis holds everywhere else.
class CycleSearch {
public:
    CycleSearch(const AnalysisWithLeads& analysis, int stones)
        : m_entries(analysis.entries()), m_stones(stones), m_onLine(2 * m_entries.size())
    {
    }

    /// Whether a player, who is to move or not, can be shown to get `need`. `lane` is his own.
    [[nodiscard]] bool proves(PackedBoard board, bool toMove, int lane, int need)
    {
        constexpr int mostNodes = 100'000;
        constexpr int deepening = 12;
        constexpr int mostPlies = 400;
        m_lane = lane;
        m_need = need;
        m_nodesLeft = mostNodes;
        for (int plies = 2 * deepening; plies < mostPlies && m_nodesLeft > 0; plies += deepening) {
            if (gets(board, toMove, plies)) {
                return true;
            }
        }
        return false;
    }

private:
    bool gets(PackedBoard board, bool toMove, int plies)
    {
        const std::size_t index = OwareGraph::indexOf(board);
        const AnalysisWithLeads::Entry& entry = m_entries[index];
        const std::size_t position = (2 * index) + (toMove ? 1 : 0);
        if (m_onLine[position]) {
            return stonesIn(toMove ? board.own : board.other) >= m_need;
        }
        const auto& [own, others] = toMove ? std::tie(entry.sure.mover, entry.sure.waiter)
                                           : std::tie(entry.sure.waiter, entry.sure.mover);
        if (own.lanes[m_lane] >= m_need) {
            return true;
        }
        if (m_stones - others.lanes[oppositeLane(m_lane, m_stones)] < m_need ||
            (!toMove && entry.leftByCaptures.lanes[m_lane] < m_need) || plies == 0 || --m_nodesLeft < 0) {
            return false;
        }
        m_onLine[position] = true;
        bool succeeds = !toMove;
        for (unsigned pits = entry.quietPits; pits != 0 && succeeds != toMove; pits &= pits - 1) {
            succeeds = gets(OwareGraph::afterQuietMove(board, std::countr_zero(pits)), !toMove, plies - 1);
        }
        m_onLine[position] = false;
        return succeeds;
    }

    std::span<const AnalysisWithLeads::Entry> m_entries;
    int m_stones;
    std::vector<bool> m_onLine;
    int m_lane = 0;
    int m_need = 0;
    int m_nodesLeft = 0;
};

LargeMemory layerWithLeads(const OwareLayers& smaller, OwareGraph& graph)
{
    const int stones = smaller.stones() + 1;
    const int lanes = OwareLayers::rangesPerBoard(stones);
    const bool searches = stones <= OwareLayers::mostStonesSearched;
    const AnalysisWithLeads analysis(smaller, graph);
    CycleSearch search(analysis, stones);
    LargeMemory layer(OwareLayers::layerBytes(stones));
    graph.forEachBoard([&](std::size_t index, PackedBoard board) {
        std::uint8_t* bytes = &layer.as<std::uint8_t>()[index * OwareLayers::bytesPerBoard(stones)];
        const auto& [mover, waiter] = analysis.entries()[index].sure;
        for (int lane = 0; lane < lanes; ++lane) {
            const int waitersLane = oppositeLane(lane, stones);
            TakeRange take{mover.lanes[lane], stones - waiter.lanes[waitersLane]};
            while (searches && take.least < take.most && search.proves(board, true, lane, take.least + 1)) {
                ++take.least;
            }
            while (searches && take.least < take.most &&
                   search.proves(board, false, waitersLane, stones - take.most + 1)) {
                --take.most;
            }
            bytes[lane] = OwareLayers::byteOf(take);
            bytes[lanes + (lane / 2)] |=
                static_cast<std::uint8_t>(analysis.pitOf(index, lane) << (lane % 2 * 4));
        }
    });
    return layer;
}

LargeMemory layerWithoutLeads(const OwareLayers& smaller, OwareGraph& graph)
{
    const int stones = smaller.stones() + 1;
    const OwareAnalysis<1> analysis(smaller, graph);
    LargeMemory layer(OwareLayers::layerBytes(stones));
    graph.forEachBoard([&, bytes = layer.as<std::uint8_t>()](std::size_t index, PackedBoard /*board*/) {
        const auto& [mover, waiter] = analysis.entries()[index].sure;
        bytes[index] = OwareLayers::byteOf({mover.lanes[0], stones - waiter.lanes[0]});
    });
    return layer;
}

} // namespace

void buildNextLayer(OwareLayers& layers, const std::function<void(double)>& check)
{
    OwareGraph graph(layers.stones() + 1, check);
    layers.push(layers.stones() < OwareLayers::mostStonesWithLeads ? layerWithLeads(layers, graph)
                                                                   : layerWithoutLeads(layers, graph));
}

} // namespace sowstone::detail
