#pragma once

#include "engine/knowledge/endgame_layers.h"

namespace sowstone::detail {

/// Works out the layer for one stone more than `layers` has, and adds it. `check` is called all the time on
/// the calling thread, with the share that is done. If it throws, `layers` is left as it was.
void buildNextLayer(EndgameLayers& layers, PackedGame game, int threads,
                    const std::function<void(double)>& check);

} // namespace sowstone::detail
