#pragma once

#include "engine/knowledge/general_layers.h"

namespace sowstone::detail {

/// What building the layer of so many stones takes beside the layers themselves, roughly.
[[nodiscard]] std::uint64_t bytesToBuild(const GeneralIndex& index, int stones);

/// Adds the layer for one stone more, by retrograde analysis on the calling thread. `check` is called all the
/// time with the share that is done, and may throw.
void buildNextLayer(GeneralLayers& layers, const std::function<void(double)>& check);

} // namespace sowstone::detail
