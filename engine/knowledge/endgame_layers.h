#pragma once

// Endgame tables in memory. A layer holds the positions with one number of stones in play, four bits each.
#include "engine/knowledge/layer_stack.h"
#include "engine/knowledge/packed_board.h"
#include "engine/knowledge/take.h"

#include <array>
#include <vector>

namespace sowstone::detail {

inline constexpr int maxLayerStones = 30;

[[nodiscard]] constexpr std::uint32_t binomial(int n, int k)
{
    std::uint32_t result = 1;
    for (int step = 0; step < k; ++step) {
        result = result * (n - step) / (step + 1);
    }
    return result;
}

/// How many rows hold exactly `stones`.
[[nodiscard]] constexpr std::uint32_t rowCount(int stones)
{
    return binomial(stones + packedPits - 1, packedPits - 1);
}

inline constexpr auto rankTerms = [] {
    std::array<std::array<std::uint32_t, maxLayerStones + 1>, packedPits - 1> terms{};
    for (int pit = 0; pit < packedPits - 1; ++pit) {
        for (int total = 0; total <= maxLayerStones; ++total) {
            terms[pit][total] = binomial(total + pit, pit + 1);
        }
    }
    return terms;
}();

/// Numbers the rows that hold equally many stones, from 0. Moving stones towards the store lowers the rank.
[[nodiscard]] constexpr std::uint32_t rankOf(Row row)
{
    const Row totals = runningTotals(row);
    return stonesAt(totals, 0) + rankTerms[1][stonesAt(totals, 1)] + rankTerms[2][stonesAt(totals, 2)] +
           rankTerms[3][stonesAt(totals, 3)] + rankTerms[4][stonesAt(totals, 4)];
}

/// The rows that hold exactly `stones`, by their rank.
[[nodiscard]] std::vector<Row> rowsByRank(int stones);

/// The place of one position's four bits. They count its take from `floor`, and the two ends of their range
/// mean "or less" and "or more".
struct EndgameSlot {
    static constexpr int highest = 15;

    std::uint8_t* byte;
    std::uint8_t shift;
    std::uint8_t floor;
    std::uint8_t stones;

    [[nodiscard]] TakeRange read() const { return rangeOf((*byte >> shift) & highest); }
    [[nodiscard]] TakeRange rangeOf(int bits) const
    {
        return {.least = bits == 0 ? 0 : floor + bits, .most = bits == highest ? stones : floor + bits};
    }
    /// `take` must be in range, and the bits not yet set to another.
    void write(int take) const { *byte |= static_cast<std::uint8_t>((take - floor) << shift); }
};

class EndgameLayers : private LayerStack {
public:
    /// With fewer stones, a row is empty and the game is over.
    static constexpr int firstLayer = 2;

    explicit EndgameLayers(PackedGame game) : m_game(game) {}

    [[nodiscard]] static std::size_t layerBytes(int stones);
    /// Whether no value in `bytes`, which are of the layer for `stones`, is a take of more than there are.
    [[nodiscard]] static bool arePossible(std::span<const std::uint8_t> bytes, int stones);

    /// Every unfinished position with up to this many stones in play is known.
    [[nodiscard]] int stones() const { return firstLayer - 1 + count(); }

    /// A layer has `layerBytes`.
    void push(const LargeMemory& layer);
    void push(std::span<const std::uint8_t> values, std::shared_ptr<const MappedFile> file);
    using LayerStack::areIntact;
    using LayerStack::pop;
    using LayerStack::top;

    /// The positions with the same number of stones in each row. No two blocks share a byte.
    struct Block {
        std::uint8_t* bytes = nullptr;
        std::uint32_t ownRows = 0;
        std::uint8_t floor = 0;
        std::uint8_t stones = 0;

        [[nodiscard]] EndgameSlot slotAt(std::size_t index) const
        {
            return {.byte = bytes + (index / 2),
                    .shift = static_cast<std::uint8_t>(index % 2 * 4),
                    .floor = floor,
                    .stones = stones};
        }
        [[nodiscard]] EndgameSlot slotOf(std::uint32_t ownRank, std::uint32_t otherRank) const
        {
            return slotAt((std::size_t{otherRank} * ownRows) + ownRank);
        }
    };
    /// Each row has a stone, and both together at most `stones()`.
    [[nodiscard]] const Block& blockOf(int own, int other) const { return m_blocks[own][other]; }
    [[nodiscard]] EndgameSlot slotOf(PackedBoard board) const
    {
        return blockOf(stonesIn(board.own), stonesIn(board.other))
            .slotOf(rankOf(board.own), rankOf(board.other));
    }

private:
    void findBlocksOfTop();

    PackedGame m_game;
    std::array<std::array<Block, maxLayerStones>, maxLayerStones> m_blocks{};
};

} // namespace sowstone::detail
