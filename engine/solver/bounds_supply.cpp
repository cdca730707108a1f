#include "engine/solver/bounds_supply.h"

#include "engine/solver/general_builder.h"

namespace sowstone::detail {

BoundsSupply::BoundsSupply(const Rules& rules, const SolverOptions& options)
    : m_rules(rules), m_folder(options.tablesFolder),
      m_room(options.useEndgames && GeneralIndex::serves(rules)
                 ? options.memory / 4 * (rules.canRepeat() ? 3 : 1)
                 : 0),
      m_oware(m_folder)
{
}

void BoundsSupply::prepare(const Position& position, std::uint64_t nodesEver, WorkMeter& meter)
{
    // Building takes up to a quarter of a minute, so a search gets its chance first. Without repetitions, the
    // search is always the quicker.
    constexpr std::uint64_t nodesBeforeBuilding = 100'000;
    constexpr std::uint64_t roomToBuildOware = std::uint64_t{224} << 20U;
    const bool builds = !meter.isLimited() && nodesEver >= nodesBeforeBuilding && m_rules.canRepeat();
    const int stones = position.stonesInPlay();
    const auto check = [&meter] {
        meter.checkLimits();
        meter.reportProgress();
    };
    if (m_room == 0) {
        return;
    }
    if (hasOwareTables(m_rules)) {
        m_oware.read(m_room, check);
        if (builds && m_room >= roomToBuildOware && stones <= OwareLayers::mostStonesWithLeads) {
            m_oware.build(stones, check);
        }
        return;
    }
    if (m_position != position) {
        chooseFramesOf(position);
        m_position = position;
    }
    m_general->read(m_room, check);
    const GeneralIndex& index = m_general->layers().index();
    // All the layers below it are a few times the size of the last.
    const auto fits = [&] { return bytesToBuild(index, stones) + (4 * layerBytes(index, stones)) <= m_room; };
    if (builds && stones <= index.mostStones() && fits()) {
        m_general->build(stones, check);
    }
}

void BoundsSupply::chooseFramesOf(const Position& position)
{
    const GeneralIndex plain(m_rules);
    const GeneralIndex own(m_rules, position);
    // A position that is far from any table is better served by the plain ones, since most marks wear off.
    const GeneralIndex& wanted = position.stonesInPlay() <= own.mostStones() ? own : plain;
    if (!m_general || !m_general->layers().index().hasFramesOf(wanted)) {
        m_general.emplace(wanted.hasFramesOf(plain) ? m_folder : std::filesystem::path(),
                          GeneralLayers(wanted));
    }
}

TabledMargins BoundsSupply::margins() const
{
    if (m_general && m_general->layers().stones() > 0) {
        return [&layers = m_general->layers()](const Position& position) { return layers.marginsOf(position); };
    }
    if (m_oware.layers().stones() == 0) {
        return {};
    }
    return [&layers = m_oware.layers(), all = Margins(m_rules)](const Position& position) {
        return position.stonesInPlay() <= layers.stones() ? layers.marginsOf(OwareBoard::of(position))
                                                          : all.rangeOf(position);
    };
}

} // namespace sowstone::detail
