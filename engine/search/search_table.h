#pragma once

#include "engine/knowledge/large_memory.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>

namespace sowstone::detail {

/// The transposition table of the search. Threads share it without locks.
class SearchTable {
public:
    enum class Bound : std::uint8_t { None, Lower, Upper, Exact };

    struct Entry {
        std::int16_t toCome; ///< the score less the stores' difference
        std::uint8_t moveTag;
        std::uint8_t depth;
        Bound bound;
        bool proven;
        std::uint16_t generation;
    };

    /// Takes at most `bytes`, but always one bucket. Its pages are small, so that a search that is the first to
    /// touch them still looks at its clock often enough.
    explicit SearchTable(std::size_t bytes)
        : m_memory(std::bit_floor(std::max(bytes, sizeof(Bucket))), LargeMemory::Pages::Small),
          m_buckets(m_memory.as<Bucket>())
    {
    }

    /// The first call trades the table for an empty one of huge pages, all handed over by the system.
    void claimMemory()
    {
        if (!m_claimed) {
            m_memory = LargeMemory(m_memory.bytes());
            m_buckets = m_memory.as<Bucket>();
            m_memory.touch([] {});
            m_claimed = true;
        }
    }

    /// Changes every key, which is as good as clearing the table and takes no time.
    void forget()
    {
        constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
        m_salt += goldenRatio;
    }

    /// What earlier searches stored stays useful, but gives way to anything newer.
    void beginSearch() { ++m_generation; }

    void prefetch(std::uint64_t key) const { detail::prefetch(&m_buckets[indexOf(key ^ m_salt)]); }

    [[nodiscard]] std::optional<Entry> find(std::uint64_t key) const
    {
        key ^= m_salt;
        for (const Slot& slot : m_buckets[indexOf(key)].both) {
            const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
            if (data != 0 && (slot.check.load(std::memory_order_relaxed) ^ data) == key) {
                return std::bit_cast<Entry>(data);
            }
        }
        return std::nullopt;
    }

    void store(std::uint64_t key, Entry entry)
    {
        key ^= m_salt;
        auto& [deepest, newest] = m_buckets[indexOf(key)].both;
        const std::uint64_t keptData = deepest.data.load(std::memory_order_relaxed);
        const auto kept = std::bit_cast<Entry>(keptData);
        const bool displaces = entry.depth >= kept.depth || kept.generation != m_generation ||
                               (deepest.check.load(std::memory_order_relaxed) ^ keptData) == key;
        entry.generation = m_generation;
        const auto data = std::bit_cast<std::uint64_t>(entry);
        Slot& slot = displaces ? deepest : newest;
        slot.data.store(data, std::memory_order_relaxed);
        slot.check.store(key ^ data, std::memory_order_relaxed);
    }

private:
    /// `check` is the key XOR the data, so a slot that two threads wrote at once matches no key.
    struct Slot {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> data;
    };
    struct alignas(2 * sizeof(Slot)) Bucket {
        std::array<Slot, 2> both;
    };

    /// The upper half of a multiplicative hash is the better mixed.
    [[nodiscard]] std::size_t indexOf(std::uint64_t key) const { return (key >> 32U) & (m_buckets.size() - 1); }

    LargeMemory m_memory;
    std::span<Bucket> m_buckets;
    bool m_claimed = false;
    std::uint64_t m_salt = 0;
    std::uint16_t m_generation = 0;
};

} // namespace sowstone::detail
