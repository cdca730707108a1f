#include "engine/eval/oware_toguz_forecaster.h"

#include "engine/eval/layers.h"

namespace sowstone::detail {

namespace {

template<template<int> class Layers, OwareToguzGame Game>
Forecast forecastFromKept(const std::int16_t* weights, const OwareToguzBoard<Game>& board, auto& kept)
{
    const auto inputs = OwareToguzInputs<Game>::of(board);
    const auto rowOf = [rows = weights + Network::firstInputOf(Network::wide)](std::size_t input) {
        return rows + (input * Network::wide);
    };
    Layers<Network::wide> layers;
    unsigned changed = 0;
#pragma GCC unroll 25
    for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
        changed |= (inputs[slot] != kept.inputs[slot] ? 1U : 0U) << slot;
    }
    // A change costs two rows, so after a long sowing it is quicker to start afresh.
    if (2 * static_cast<std::size_t>(std::popcount(changed)) < inputs.size()) {
        layers.load(kept.units.data());
        for (; changed != 0; changed &= changed - 1) {
            const int slot = std::countr_zero(changed);
            layers.add(rowOf(inputs[slot]), 1);
            layers.add(rowOf(kept.inputs[slot]), -1);
        }
    } else {
        layers.load(rowOf(inputs.front()));
#pragma GCC unroll 24
        for (std::size_t slot = 1; slot < inputs.size(); ++slot) {
            layers.add(rowOf(inputs[slot]), 1);
        }
    }
    layers.store(kept.units.data());
    kept.inputs = inputs;
    return outputsOf(layers.heads(weights + Network::HeadWeights), weights);
}

template<OwareToguzGame Game>
SOWSTONE_WIDE_INSTRUCTIONS SOWSTONE_FLAT Forecast forecastFromKeptWidely(const std::int16_t* weights,
                                                                         const OwareToguzBoard<Game>& board,
                                                                         auto& kept)
{
    return forecastFromKept<WideLayers>(weights, board, kept);
}

} // namespace

template<OwareToguzGame Game>
Forecast OwareToguzForecaster<Game>::operator()(const OwareToguzBoard<Game>& board)
{
    Sums& kept = m_sums[board.own[BoardHalf::Owner]];
    return m_instructions == Instructions::Wide ? forecastFromKeptWidely(m_weights, board, kept)
                                                : forecastFromKept<PlainLayers>(m_weights, board, kept);
}

template class OwareToguzForecaster<OwareToguzGame::Oware>;
template class OwareToguzForecaster<OwareToguzGame::Toguz>;

} // namespace sowstone::detail
