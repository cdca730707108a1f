#include "engine/knowledge/endgame_layers.h"

#include <algorithm>

namespace sowstone::detail {
namespace {

std::size_t blockBytes(int own, int other)
{
    return ((std::size_t{rowCount(own)} * rowCount(other)) + 1) / 2;
}

/// Centres the sixteen values on the usual take: three quarters of the mover's row and a third of the other. In
/// Mangala, where the last stones cross the board, it is seven twelfths of both.
int floorOf(PackedGame game, int own, int other)
{
    const int usualTake = (game == PackedGame::Mangala ? 7 * (own + other) : (9 * own) + (4 * other)) / 12;
    return std::clamp(usualTake - (EndgameSlot::highest / 2), 0,
                      std::max(0, own + other - EndgameSlot::highest));
}

void placeRows(std::span<Row> byRank, Row row, int pit, int stonesLeft)
{
    if (pit == packedPits - 1) {
        row |= static_cast<Row>(stonesLeft) << (8 * pit);
        byRank[rankOf(row)] = row;
        return;
    }
    for (int stones = 0; stones <= stonesLeft; ++stones) {
        placeRows(byRank, row | (static_cast<Row>(stones) << (8 * pit)), pit + 1, stonesLeft - stones);
    }
}

} // namespace

std::vector<Row> rowsByRank(int stones)
{
    std::vector<Row> rows(rowCount(stones));
    placeRows(rows, 0, 0, stones);
    return rows;
}

std::size_t EndgameLayers::layerBytes(int stones)
{
    std::size_t bytes = 0;
    for (int own = 1; own < stones; ++own) {
        bytes += blockBytes(own, stones - own);
    }
    return bytes;
}

bool EndgameLayers::arePossible(std::span<const std::uint8_t> bytes, int stones)
{
    // In the larger layers, the floors leave room for any four bits.
    return stones >= EndgameSlot::highest || std::ranges::all_of(bytes, [stones](int byte) {
               return std::max(byte & EndgameSlot::highest, byte >> 4) <= stones;
           });
}

void EndgameLayers::push(const LargeMemory& layer)
{
    LayerStack::push(layer);
    findBlocksOfTop();
}

void EndgameLayers::push(std::span<const std::uint8_t> values, std::shared_ptr<const MappedFile> file)
{
    LayerStack::push(values, std::move(file));
    findBlocksOfTop();
}

void EndgameLayers::findBlocksOfTop()
{
    // Only a layer that is being built is ever written to.
    auto* bytes = const_cast<std::uint8_t*>(top().data());
    for (int own = 1; own < stones(); ++own) {
        const int other = stones() - own;
        m_blocks[own][other] = {.bytes = bytes,
                                .ownRows = rowCount(own),
                                .floor = static_cast<std::uint8_t>(floorOf(m_game, own, other)),
                                .stones = static_cast<std::uint8_t>(stones())};
        bytes += blockBytes(own, other);
    }
}

} // namespace sowstone::detail
