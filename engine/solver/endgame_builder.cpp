#include "engine/solver/endgame_builder.h"

#include "engine/knowledge/instruction_sets.h"
#include "engine/solver/planned_row.h"
#include "engine/solver/threads.h"

#include <algorithm>
#include <bit>
#include <thread>

namespace sowstone::detail {
namespace {

template<PackedGame Game>
class BlockFiller {
public:
    BlockFiller(const EndgameLayers& layers, const PackedSower& sower) : m_layers(layers), m_sower(sower) {}

    /// Fills the two blocks where one row has `more` stones and the other `fewer`. A move that banks nothing
    /// stays within the two and lowers the rank of the mover's row, so rising ranks find every reply done.
    void fill(int more, int fewer, const std::function<void(std::size_t positions)>& onDone) const
    {
        const std::vector<Row> fullerRows = rowsByRank(more);
        std::vector<PlannedRow> emptierRows;
        for (const Row row : rowsByRank(fewer)) {
            emptierRows.push_back(PlannedRow::of<Game>(row, more, m_layers, m_sower));
        }
        for (std::size_t rank = 0; rank < fullerRows.size(); ++rank) {
            const PlannedRow fuller = PlannedRow::of<Game>(fullerRows[rank], fewer, m_layers, m_sower);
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
    using Rows = std::span<const PlannedRow>;

    SOWSTONE_WIDE_INSTRUCTIONS SOWSTONE_FLAT void fillWide(const PlannedRow& row, Rows partners) const
    {
        fill(row, partners);
    }
    SOWSTONE_FLAT void fillPlain(const PlannedRow& row, Rows partners) const { fill(row, partners); }

    /// One mover at a time, which makes the branches easier to predict.
    void fill(const PlannedRow& row, Rows partners) const
    {
        const auto moving = m_layers.blockOf(stonesIn(row.row), stonesIn(partners.front().row));
        for (const PlannedRow& partner : partners) {
            fill(row, partner, moving);
        }
        const auto waiting = m_layers.blockOf(stonesIn(partners.front().row), stonesIn(row.row));
        for (const PlannedRow& partner : partners) {
            fill(partner, row, waiting);
        }
    }

    void fill(const PlannedRow& own, const PlannedRow& other, const EndgameLayers::Block& block) const
    {
        const int most = block.floor + EndgameSlot::highest;
        int best =
            hasRelays(Game) ? takeWithin({own.row, other.row}, block.stones, block.floor, most) : block.floor;
        for (const PlannedRow::Move& move : std::span(own.moves).first(own.moveCount)) {
            int take = PlannedRow::unknown;
            if ((other.row & move.spoilers) == 0) {
                const std::uint32_t index = move.first + (move.stride * other.ranks[move.spill]);
                take = move.takes[(move.bytes[index / 2] >> (index % 2 * 4)) & EndgameSlot::highest];
            }
            best = take != PlannedRow::unknown
                       ? std::max(best, take)
                       : takeBy({own.row, other.row}, move.pit, block.stones, best, most);
        }
        block.slotOf(own.ranks[0], other.ranks[0]).write(std::min(best, most));
    }

    /// The mover's take, clamped. Where four bits give only a bound on a reply, it searches on.
    [[nodiscard]] int takeWithin(PackedBoard board, int stones, int least, int most) const
    {
        int best = least;
        for (Row pits = pitsWithStones(board.own); pits != 0; pits &= pits - 1) {
            best = takeBy(board, std::countr_zero(pits) / 8, stones, best, most);
        }
        return std::min(best, most);
    }

    /// The better of `best` and the take by one move, which need be exact only up to `most`.
    [[nodiscard]] int takeBy(PackedBoard board, int pit, int stones, int best, int most) const
    {
        const PackedMove move = m_sower.play<Game>(board, pit);
        if (move.board.isOver()) {
            return std::max(best, move.banked + leftoversOf<Game>(move.board));
        }
        const TakeRange reply = m_layers.slotOf(move.next()).read();
        const int atMost = move.movesAgain ? move.banked + reply.most : stones - reply.least;
        if (reply.least == reply.most || atMost <= best) [[likely]] {
            return std::max(best, atMost);
        }
        return takeAfter(move, reply, stones, best, most);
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
    const PackedSower& m_sower;
};

template<PackedGame Game>
void fillTopLayer(const EndgameLayers& layers, int threads, const std::function<void(double)>& check)
{
    const PackedSower sower(Game);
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
