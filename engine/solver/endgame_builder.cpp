#include "engine/solver/endgame_builder.h"

#include "engine/solver/instruction_sets.h"
#include "engine/solver/threads.h"

#include <algorithm>
#include <bit>
#include <thread>

namespace sowstone::detail {
namespace {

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

std::vector<Row> rowsByRank(int stones)
{
    std::vector<Row> rows(rowCount(stones));
    placeRows(rows, 0, 0, stones);
    return rows;
}

template<PackedGame Game>
class BlockFiller {
public:
    BlockFiller(const EndgameLayers& layers, const Sower& sower) : m_layers(layers), m_sower(sower) {}

    /// Fills the two blocks where one row has `more` stones and the other `fewer`. A move that banks nothing
    /// stays within the two and lowers the rank of the mover's row, so rising ranks find every reply done.
    void fill(int more, int fewer, const std::function<void(std::size_t positions)>& onDone) const
    {
        const std::vector<Row> fullerRows = rowsByRank(more);
        const std::vector<Row> emptierRows = rowsByRank(fewer);
        for (std::size_t rank = 0; rank < fullerRows.size(); ++rank) {
            const Row fuller = fullerRows[rank];
            const std::span partners =
                std::span(emptierRows).first(more == fewer ? rank + 1 : emptierRows.size());
            if (bestInstructions() == Instructions::Wide) {
                fillWide(fuller, partners);
            } else {
                fillPlain(fuller, partners);
            }
            onDone(2 * partners.size());
        }
    }

private:
    SOWSTONE_WIDE_INSTRUCTIONS SOWSTONE_FLAT void fillWide(Row row, std::span<const Row> partners) const
    {
        fill(row, partners);
    }
    SOWSTONE_FLAT void fillPlain(Row row, std::span<const Row> partners) const { fill(row, partners); }

    /// One mover at a time, which makes the branches easier to predict.
    void fill(Row row, std::span<const Row> partners) const
    {
        for (const Row partner : partners) {
            fill({.own = row, .other = partner});
        }
        for (const Row partner : partners) {
            fill({.own = partner, .other = row});
        }
    }

    void fill(PackedBoard board) const
    {
        const EndgameSlot slot = m_layers.slotOf(board);
        slot.write(takeWithin(board, slot.stones, slot.floor, slot.floor + EndgameSlot::highest));
    }

    /// The mover's take, clamped. Where four bits give only a bound on a reply, it searches on.
    [[nodiscard]] int takeWithin(PackedBoard board, int stones, int least, int most) const
    {
        int best = least;
        for (Row pits = pitsWithStones(board.own); pits != 0; pits &= pits - 1) {
            const int pit = std::countr_zero(pits) / 8;
            const PackedMove move = m_sower.play<Game>(board, pit);
            if (move.board.isOver()) {
                best = std::max(best, move.banked + stonesIn(move.board.own));
                continue;
            }
            const TakeRange reply = m_layers.slotOf(move.next()).read();
            const int atMost = move.movesAgain ? move.banked + reply.most : stones - reply.least;
            if (reply.least == reply.most) [[likely]] {
                best = std::max(best, atMost);
            } else if (atMost > best) {
                best = takeAfter(move, reply, stones, best, most);
            }
        }
        return std::min(best, most);
    }

    /// The mover's take by `move`, clamped.
    [[nodiscard]] SOWSTONE_FLAT int takeAfter(const PackedMove& move, TakeRange reply, int stones, int least,
                                              int most) const
    {
        const auto replyWithin = [&](int low, int high) {
            if (reply.least >= high) {
                return high;
            }
            if (reply.most <= low) {
                return low;
            }
            return takeWithin(move.next(), stones - move.banked, std::max(low, reply.least),
                              std::min(high, reply.most));
        };
        if (least >= most) {
            return most;
        }
        return move.movesAgain ? move.banked + replyWithin(least - move.banked, most - move.banked)
                               : stones - replyWithin(stones - most, stones - least);
    }

    const EndgameLayers& m_layers;
    const Sower& m_sower;
};

template<PackedGame Game>
void fillTopLayer(const EndgameLayers& layers, int threads, const std::function<void(double)>& check)
{
    const Sower sower(Game);
    const BlockFiller<Game> filler(layers, sower);
    const int stones = layers.stones();
    const auto positions = static_cast<double>(2 * layers.top().size());
    std::atomic<int> nextFewer = stones / 2; // the even splits are the largest, so they go first
    std::atomic<int> splitsLeft = stones / 2;
    std::atomic<std::size_t> done = 0;
    runOnThreads(std::min(threads, stones / 2), [&](Teammate& self) {
        const auto report = [&](std::size_t justDone) {
            self.leaveIfDismissed();
            const std::size_t allDone = done += justDone;
            if (self.isCaller()) {
                check(std::min(1.0, static_cast<double>(allDone) / positions));
            }
        };
        for (int fewer = nextFewer--; fewer > 0; fewer = nextFewer--) {
            filler.fill(stones - fewer, fewer, report);
            --splitsLeft;
        }
        while (self.isCaller() && splitsLeft > 0) {
            report(0);
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    });
}

} // namespace

void buildNextLayer(EndgameLayers& layers, PackedGame game, int threads,
                    const std::function<void(double)>& check)
{
    layers.push(LargeMemory(EndgameLayers::layerBytes(layers.stones() + 1)));
    try {
        withConstant(game, [&](auto constant) { fillTopLayer<constant()>(layers, threads, check); });
    } catch (...) {
        layers.pop();
        throw;
    }
}

} // namespace sowstone::detail
