#pragma once

#include "app/painting/table/canvas.h"

namespace sowstone::table {

/// Gives the flat colours their texture, fades the figures where text and board lie, and lights it all.
/// Whatever was painted, every pixel ends within the luminance that `paintTabletop` promises.
void shineLamp(const Canvas& canvas, const Material& material);

} // namespace sowstone::table
