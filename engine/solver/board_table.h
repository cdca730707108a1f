#pragma once

#include "engine/knowledge/large_memory.h"
#include "engine/knowledge/packed_board.h"
#include "engine/solver/prover.h"

#include <algorithm>
#include <atomic>
#include <bit>

namespace sowstone::detail {

/// The packed search's transposition table. An entry is one word, so threads share it without locks. Its place
/// and its tag together are the whole board, so it never mistakes one board for another.
class BoardTable {
public:
    /// With less, place and tag would not tell all boards apart.
    static constexpr std::size_t leastBytes = std::size_t{4} << 20U;
    static constexpr std::uint64_t mostBytes = std::uint64_t{64} << 30U;
    static constexpr int noPit = 7;

    struct Finding {
        TakeRange take;
        int pit; ///< the move that last gave a cut-off
    };

    /// One-to-one over the boards that the table `holds`.
    using Key = std::uint64_t;

    explicit BoardTable(std::size_t bytes) : m_memory(bytes), m_buckets(m_memory.as<Bucket>()) {}

    [[nodiscard]] LargeMemory& memory() { return m_memory; }
    [[nodiscard]] std::size_t entries() const { return m_buckets.size_bytes() / sizeof(Entry); }

    /// A key has five bits a pit, and an entry seven for a take. Other boards are too rare to matter.
    [[nodiscard]] static bool holds(PackedBoard board, int stones)
    {
        return ((board.own | board.other) & (0xE0 * oneInEachPit)) == 0 && stones <= takeMask;
    }

    [[nodiscard]] static Key keyOf(PackedBoard board)
    {
        // The other row's three low bits fill the gaps in the mover's, and the rest are folded into twelve.
        constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
        std::uint64_t high = (board.other >> 3U) & (3 * oneInEachPit);
        high = (high | (high >> 22U)) & 0x0F0F0F;
        high = (high | (high >> 12U)) & 0xFFF;
        std::uint64_t bits = board.own | ((board.other & (7 * oneInEachPit)) << 5U) | (high << 48U);
        bits ^= bits >> 29U;
        return (bits * goldenRatio) << (64 - keyBits);
    }

    void prefetch(Key key) const { detail::prefetch(&bucketOf(key)); }

    [[nodiscard]] Finding find(Key key, int stones) const
    {
        std::uint64_t found = 0;
#ifdef __GNUC__
#pragma GCC unroll 4
#endif
        for (const Entry& entry : bucketOf(key).entries) {
            const std::uint64_t word = entry.load(std::memory_order_relaxed);
            found = matches(word, key) ? word : found;
        }
        // Fields are stored so that zeroes mean "nothing known".
        return {.take = {.least = static_cast<int>(found & takeMask),
                         .most = stones - static_cast<int>((found >> shortfallShift) & takeMask)},
                .pit = static_cast<int>((found >> pitShift) & noPit) ^ noPit};
    }

    /// Replaces the board's own entry, or else the one that took least work.
    void store(Key key, int stones, const Finding& finding, std::uint64_t nodes)
    {
        auto& entries = bucketOf(key).entries;
        std::uint64_t work = std::min<std::uint64_t>(workMask, 1 + (std::bit_width(nodes) * 2 / 3));
        std::size_t victim = 0;
        std::uint64_t leastWork = workMask + 1;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const std::uint64_t word = entries[index].load(std::memory_order_relaxed);
            if (matches(word, key)) {
                victim = index;
                work = std::max(work, workOf(word));
                break;
            }
            victim = workOf(word) < leastWork ? index : victim;
            leastWork = std::min(leastWork, workOf(word));
        }
        const auto fields =
            static_cast<std::uint64_t>(finding.take.least | ((stones - finding.take.most) << shortfallShift) |
                                       ((finding.pit ^ noPit) << pitShift));
        entries[victim].store(tagOf(key) | (work << workShift) | fields, std::memory_order_relaxed);
    }

    /// Lowers the work of the next `entries`, in rotation, so that old proofs make way in the end.
    void age(std::uint64_t entries);

private:
    using Entry = std::atomic<std::uint64_t>;
    struct Bucket {
        std::array<Entry, 4> entries;
    };

    static constexpr int keyBits = 60;
    static constexpr int takeMask = 127;
    static constexpr int shortfallShift = 7;
    static constexpr int pitShift = 14;
    static constexpr int workShift = 17;
    static constexpr std::uint64_t workMask = 15;
    static constexpr int tagShift = 21;
    static_assert(leastBytes / sizeof(Bucket) >= std::size_t{1} << (keyBits - (64 - tagShift)));

    [[nodiscard]] static std::uint64_t tagOf(Key key) { return key << (tagShift - (64 - keyBits)); }
    [[nodiscard]] static bool matches(std::uint64_t word, Key key)
    {
        return (word ^ tagOf(key)) >> tagShift == 0;
    }
    [[nodiscard]] static std::uint64_t workOf(std::uint64_t word) { return (word >> workShift) & workMask; }

    /// Scales the key's top bits, which suits any size. The keys of a bucket are then a run too short for a
    /// tag to repeat in it.
    [[nodiscard]] Bucket& bucketOf(Key key) const
    {
        return m_buckets[((key >> 32U) * m_buckets.size()) >> 32U];
    }

    LargeMemory m_memory;
    std::span<Bucket> m_buckets;
    std::size_t m_nextToAge = 0;
};

} // namespace sowstone::detail
