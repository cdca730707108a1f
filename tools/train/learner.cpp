#include "tools/train/learner.h"

#include <cmath>
#include <numeric>

namespace sowstone::train {
namespace {

using Net = detail::TournamentNetwork;
using learning::addTo;
using learning::whole;

/// The stones that an output of 1 stands for. A larger error pulls no harder (Huber's loss).
constexpr float stonesPerOutput(TournamentGame game)
{
    return game == TournamentGame::Oware ? 3 : 8;
}
/// How hard the result pulls, against the margin.
constexpr float resultWeight = 4;

constexpr float fraction(int whole)
{
    return static_cast<float>(whole) / Net::one;
}

constexpr int placeOf(Net::Run run, int head)
{
    return (run * Net::heads) + head;
}

} // namespace

template<TournamentGame Game>
void Learner<Game>::randomise(detail::Random& random)
{
    for (auto& row : m_rows) {
        row.randomise(random);
    }
}

template<TournamentGame Game>
Errors Learner<Game>::study(const Sample<Game>& sample)
{
    const Units& runs = m_rows[0].weights;
    alignas(64) Units units{};
    for (const int input : sample.inputs) {
        addTo(units, m_rows[Net::firstInputRow + input].weights, 1);
    }
    for (float& unit : units) {
        unit = std::min(std::max(unit, 0.0F), fraction(Net::maxUnit));
    }
    std::array<float, Net::heads> heads{};
    float toCome = 0;
    float logOdds = 0;
    for (int head = 0; head < Net::heads; ++head) {
        const Units& weights = m_rows[Net::firstHeadRow + head].weights;
        const float sum =
            std::inner_product(units.begin(), units.end(), weights.begin(), runs[placeOf(Net::HeadBias, head)]);
        heads[head] = head < Net::linearHeads ? sum : std::max(sum, 0.0F);
        toCome += heads[head] * runs[placeOf(Net::ToCome, head)];
        logOdds += heads[head] * runs[placeOf(Net::LogOdds, head)];
    }

    const float marginError = (sample.toCome / stonesPerOutput(Game)) - toCome;
    const float resultError = sample.result - (1 / (1 + std::exp(-logOdds)));
    const float marginPull = std::clamp(marginError, -1.0F, 1.0F);
    const float resultPull = resultWeight * resultError;
    alignas(64) Units unitPulls{};
    for (int head = 0; head < Net::heads; ++head) {
        // A head that is off still feels a little, so that none is lost for good.
        constexpr float leak = 0.02F;
        const float pull = (heads[head] != 0 ? 1 : leak) * ((marginPull * runs[placeOf(Net::ToCome, head)]) +
                                                            (resultPull * runs[placeOf(Net::LogOdds, head)]));
        m_rows[0].pulls[placeOf(Net::ToCome, head)] += marginPull * heads[head];
        m_rows[0].pulls[placeOf(Net::LogOdds, head)] += resultPull * heads[head];
        m_rows[0].pulls[placeOf(Net::HeadBias, head)] += pull;
        addTo(m_rows[Net::firstHeadRow + head].pulls, units, pull);
        addTo(unitPulls, m_rows[Net::firstHeadRow + head].weights, pull);
    }
    for (int unit = 0; unit < Net::units; ++unit) {
        unitPulls[unit] = units[unit] > 0 && units[unit] < fraction(Net::maxUnit) ? unitPulls[unit] : 0;
    }
    for (const int input : sample.inputs) {
        addTo(m_rows[Net::firstInputRow + input].pulls, unitPulls, 1);
    }
    return {std::abs(marginError) * stonesPerOutput(Game), std::abs(resultError)};
}

template<TournamentGame Game>
void Learner<Game>::step(float rate)
{
    for (int row = 0; row < rowCount; ++row) {
        m_rows[row].step(rate, fraction(row < Net::firstInputRow ? Net::maxHeadWeight : Net::maxInputWeight));
    }
}

template<TournamentGame Game>
std::vector<Net::Row> Learner<Game>::rounded() const
{
    static_assert(fraction(Net::maxHeadWeight) * scorePerStone * stonesPerOutput(Game) <= Net::maxOutputWeight);
    std::vector<Net::Row> rows(rowCount);
    for (int head = 0; head < Net::heads; ++head) {
        for (const auto& [run, scale] : {std::pair<Net::Run, float>(Net::HeadBias, Net::one),
                                         {Net::ToCome, scorePerStone * stonesPerOutput(Game)},
                                         {Net::LogOdds, scorePerStone}}) {
            rows[0].weights[placeOf(run, head)] = whole(m_rows[0].weights[placeOf(run, head)], scale);
        }
        for (int unit = 0; unit < Net::units; ++unit) {
            const int place = (unit / 2 * 2 * Net::heads) + (2 * head) + (unit % 2);
            rows[Net::firstHeadRow + (place / Net::units)].weights[place % Net::units] =
                whole(m_rows[Net::firstHeadRow + head].weights[unit], Net::one);
        }
    }
    for (int row = Net::firstInputRow; row < rowCount; ++row) {
        std::ranges::transform(m_rows[row].weights, rows[row].weights.begin(),
                               [](float weight) { return whole(weight, Net::one); });
    }
    return rows;
}

template class Learner<TournamentGame::Oware>;
template class Learner<TournamentGame::Toguz>;

} // namespace sowstone::train
