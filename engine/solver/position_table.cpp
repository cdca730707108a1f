#include "engine/solver/position_table.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace sowstone::detail {

std::optional<PositionTable::Finding> PositionTable::find(const Key& key)
{
    const std::size_t bucket = bucketOf(key);
    const std::scoped_lock lock(lockOf(bucket));
    for (const Entry& entry : m_buckets[bucket]) {
        if (entry.key == key) {
            return Finding{.toCome = {entry.least, entry.most}, .start = entry.start};
        }
    }
    return std::nullopt;
}

void PositionTable::store(const Key& key, const Finding& finding, std::uint64_t nodes)
{
    const Entry entry{
        .key = key,
        .least = static_cast<std::int16_t>(finding.toCome.least),
        .most = static_cast<std::int16_t>(finding.toCome.most),
        .start = static_cast<std::uint8_t>(finding.start),
        .nodes = static_cast<std::uint32_t>(
            std::min<std::uint64_t>(nodes, std::numeric_limits<std::uint32_t>::max())),
    };
    const std::size_t bucket = bucketOf(key);
    const std::scoped_lock lock(lockOf(bucket));
    auto& [costlier, newer] = m_buckets[bucket];
    if (costlier.key == key) {
        const std::uint32_t mostNodes = std::max(costlier.nodes, entry.nodes);
        costlier = entry;
        costlier.nodes = mostNodes;
    } else {
        newer = entry.nodes >= costlier.nodes ? std::exchange(costlier, entry) : entry;
    }
}

} // namespace sowstone::detail
