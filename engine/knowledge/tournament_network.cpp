#include "engine/knowledge/tournament_network.h"

#include "engine/knowledge/tournament_layers.h"

namespace sowstone::detail {
namespace {

using layers::Heads;
using layers::Net;

Forecast outputsOf(const Heads& totals, const Net::Row& runs)
{
    static constexpr Heads floors = [] {
        Heads least{};
        std::fill_n(least.begin(), Net::linearHeads, -Net::maxHead);
        return least;
    }();
    Forecast forecast{0, 0};
    for (int head = 0; head < Net::heads; ++head) {
        const int sum = (totals[head] >> Net::oneBits) + runs.weights[(Net::HeadBias * Net::heads) + head];
        const int value = std::min(std::max(sum, floors[head]), Net::maxHead);
        forecast.toCome += value * runs.weights[(Net::ToCome * Net::heads) + head];
        forecast.logOdds += value * runs.weights[(Net::LogOdds * Net::heads) + head];
    }
    return {forecast.toCome / Net::one, forecast.logOdds / Net::one};
}

template<class Layers, TournamentGame Game>
Forecast forecastWith(const Net::Row* rows, const TournamentBoard<Game>& board, auto& kept)
{
    const auto inputs = TournamentInputs<Game>::of(board);
    const Net::Row* inputRows = rows + Net::firstInputRow;
    Layers layers;
    unsigned changed = 0;
#pragma GCC unroll 25
    for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
        changed |= (inputs[slot] != kept.inputs[slot] ? 1U : 0U) << slot;
    }
    // A change costs two rows, so after a long sowing it is quicker to start afresh.
    if (2 * static_cast<std::size_t>(std::popcount(changed)) < inputs.size()) {
        layers.load(kept.units);
        for (; changed != 0; changed &= changed - 1) {
            const int slot = std::countr_zero(changed);
            layers.add(inputRows[inputs[slot]], 1);
            layers.add(inputRows[kept.inputs[slot]], -1);
        }
    } else {
        layers.load(inputRows[inputs.front()]);
#pragma GCC unroll 24
        for (std::size_t slot = 1; slot < inputs.size(); ++slot) {
            layers.add(inputRows[inputs[slot]], 1);
        }
    }
    layers.store(kept.units);
    kept.inputs = inputs;
    return outputsOf(layers.heads(rows + Net::firstHeadRow), rows[0]);
}

template<TournamentGame Game>
SOWSTONE_WIDE_INSTRUCTIONS SOWSTONE_FLAT Forecast forecastWidely(const Net::Row* rows,
                                                                 const TournamentBoard<Game>& board, auto& kept)
{
    return forecastWith<layers::WideLayers>(rows, board, kept);
}

} // namespace

template<TournamentGame Game>
Forecast Forecaster<Game>::forecastPlain(const TournamentBoard<Game>& board)
{
    return forecastWith<layers::PlainLayers>(m_rows, board, m_sums[board.own[BoardHalf::Owner]]);
}

template<TournamentGame Game>
Forecast Forecaster<Game>::forecastWide(const TournamentBoard<Game>& board)
{
    return forecastWidely(m_rows, board, m_sums[board.own[BoardHalf::Owner]]);
}

template class Forecaster<TournamentGame::Oware>;
template class Forecaster<TournamentGame::Toguz>;

} // namespace sowstone::detail
