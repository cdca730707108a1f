#pragma once

// Not part of the stable interface.

#include "engine/knowledge/large_memory.h"
#include "engine/solver/prover.h"

#include <mutex>

namespace sowstone::detail {

/// The general search's transposition table. It keeps whole positions, so it never mistakes one for another.
class PositionTable {
public:
    struct Finding {
        TakeRange take;
        int pitIndex = 0; ///< of the move that did best
    };

    explicit PositionTable(std::size_t bytes) : m_memory(bytes), m_buckets(m_memory.as<Bucket>()) {}

    [[nodiscard]] LargeMemory& memory() { return m_memory; }

    [[nodiscard]] std::optional<Finding> find(const Position& key);
    void store(const Position& key, const Finding& finding, std::uint64_t nodes);

private:
    struct Entry {
        Position key;
        std::uint8_t least;
        std::uint8_t most;
        std::uint8_t pitIndex;
        std::uint32_t nodes;
    };
    /// The first entry keeps the costlier proof, the second the newer.
    using Bucket = std::array<Entry, 2>;

    [[nodiscard]] std::size_t bucketOf(const Position& key) const { return key.hash() % m_buckets.size(); }
    [[nodiscard]] std::mutex& lockOf(std::size_t bucket) { return m_locks[bucket % m_locks.size()]; }

    LargeMemory m_memory;
    std::span<Bucket> m_buckets;
    std::array<std::mutex, 1021> m_locks;
};

} // namespace sowstone::detail
