#pragma once

#include "engine/knowledge/large_memory.h"
#include "engine/solver/prover.h"

#include <mutex>

namespace sowstone::detail {

/// The general search's transposition table.
class PositionTable {
public:
    /// Two independent hashes. Among 10^12 positions, the chance that any two share them is below 10^-14.
    using Key = std::array<std::uint64_t, 2>;

    struct Finding {
        MarginRange toCome; ///< beyond what is secured
        int start = 0;      ///< of the move that did best
    };

    explicit PositionTable(std::size_t bytes) : m_memory(bytes), m_buckets(m_memory.as<Bucket>()) {}

    [[nodiscard]] LargeMemory& memory() { return m_memory; }

    [[nodiscard]] std::optional<Finding> find(const Key& key);
    void store(const Key& key, const Finding& finding, std::uint64_t nodes);

private:
    struct Entry {
        Key key;
        std::int16_t least;
        std::int16_t most;
        std::uint8_t start;
        std::uint32_t nodes;
    };
    /// The first entry keeps the costlier proof, the second the newer.
    using Bucket = std::array<Entry, 2>;

    [[nodiscard]] std::size_t bucketOf(const Key& key) const { return key[0] % m_buckets.size(); }
    [[nodiscard]] std::mutex& lockOf(std::size_t bucket) { return m_locks[bucket % m_locks.size()]; }

    LargeMemory m_memory;
    std::span<Bucket> m_buckets;
    std::array<std::mutex, 1021> m_locks;
};

} // namespace sowstone::detail
