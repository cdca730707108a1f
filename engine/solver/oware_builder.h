#pragma once

#include "engine/knowledge/oware_layers.h"

namespace sowstone::detail {

/// Adds the layer for one stone more, by retrograde analysis. `check` is called all the time with the share
/// that is done, and may throw.
void buildNextLayer(OwareLayers& layers, const std::function<void(double)>& check);

} // namespace sowstone::detail
