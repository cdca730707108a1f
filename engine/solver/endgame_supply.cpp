#include "engine/solver/endgame_supply.h"

#include "engine/solver/endgame_builder.h"
#include "engine/solver/endgames.h"

namespace sowstone::detail {
namespace {

// A node of search takes about as long as building 2 bytes of a layer, or reading 250. Reading starts well
// before it breaks even, since a solver is mostly kept for more positions.
constexpr std::uint64_t bytesBuiltPerNode = 2;
constexpr std::uint64_t bytesReadPerNode = 2000;

} // namespace

std::uint64_t EndgameSupply::eventualBytes(const WorkMeter& meter)
{
    // The transposition table keeps an eighth of the memory, or half against tables that must first be built.
    const std::uint64_t memory = m_options.memory;
    const std::uint64_t roomToRead = memory - std::max(memory / 8, firstTableBytes);
    const std::uint64_t roomToBuild = meter.isLimited() ? 0 : memory / 2;
    const auto fits = [&](int stones) {
        const std::uint64_t bytes = endgameBytes(stones);
        return bytes <= roomToBuild ||
               (bytes <= roomToRead && stones != m_undeletableLayer && fileOf(stones).exists());
    };
    m_eventualStones = m_layers.stones();
    while (m_options.useEndgames && m_eventualStones < maxEndgameStones && fits(m_eventualStones + 1)) {
        ++m_eventualStones;
    }
    return endgameBytes(m_eventualStones);
}

void EndgameSupply::grow(int stones, std::uint64_t nodes, WorkMeter& meter)
{
    for (int next = m_layers.stones() + 1; next <= std::min(stones, m_eventualStones); ++next) {
        const std::uint64_t paidFor = nodes * (fileOf(next).exists() ? bytesReadPerNode : bytesBuiltPerNode);
        if (endgameBytes(next) > paidFor || !addLayer(meter)) {
            break;
        }
    }
}

bool EndgameSupply::addLayer(WorkMeter& meter)
{
    const auto check = [&meter] {
        meter.checkLimits();
        meter.reportProgress();
    };
    const LayerFile file = fileOf(m_layers.stones() + 1);
    if (!m_nextLayer) {
        m_nextLayer = MappedLayer::shared(file);
    }
    const MappedLayer::Verdict verdict = m_nextLayer->addTo(m_layers, check);
    m_nextLayer.reset();
    if (verdict == MappedLayer::Verdict::Sound) {
        return true;
    }
    const bool damaged = verdict == MappedLayer::Verdict::Damaged;
    if (std::error_code error; damaged && !std::filesystem::remove(file.path(), error) && error) {
        m_undeletableLayer = file.stones;
    }
    if (meter.isLimited()) {
        return false;
    }
    buildNextLayer(m_layers, m_game, m_options.threads, [&](double /*done*/) { check(); });
    if (damaged && m_layers.areIntact()) {
        std::ignore = file.write(m_layers.top(), check); // the answer does not depend on it
    }
    return true;
}

} // namespace sowstone::detail
