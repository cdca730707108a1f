#include "engine/solver/board_table.h"

namespace sowstone::detail {

void BoardTable::age(std::uint64_t entries)
{
    for (std::uint64_t aged = 0; aged < entries; aged += sizeof(Bucket) / sizeof(Entry)) {
        m_nextToAge = m_nextToAge + 1 < m_buckets.size() ? m_nextToAge + 1 : 0;
        for (Entry& entry : m_buckets[m_nextToAge].entries) {
            const std::uint64_t word = entry.load(std::memory_order_relaxed);
            entry.store(word - (std::uint64_t{workOf(word) > 1} << workShift), std::memory_order_relaxed);
        }
    }
}

} // namespace sowstone::detail
