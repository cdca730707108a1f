#pragma once

namespace sowstone {

/// Qt 6.4's input method for Wayland crashes where the compositor has no seat, as a headless one has not. There
/// this chooses another. Call it before making the `QGuiApplication`.
void surviveWaylandWithoutSeat();

} // namespace sowstone
