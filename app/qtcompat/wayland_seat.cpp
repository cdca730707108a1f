#include "app/qtcompat/wayland_seat.h"

#ifdef SOWSTONE_HAS_WAYLAND
#include <QByteArray>
#include <wayland-client.h>

#include <memory>
#include <string_view>
#endif

namespace sowstone {

#ifdef SOWSTONE_HAS_WAYLAND
namespace {

void noteSeat(void* hasSeat, wl_registry* /*registry*/, std::uint32_t /*name*/, const char* interface,
              std::uint32_t /*version*/)
{
    *static_cast<bool*>(hasSeat) |= std::string_view(interface) == wl_seat_interface.name;
}

bool compositorLacksSeat()
{
    const std::unique_ptr<wl_display, decltype(&wl_display_disconnect)> display(wl_display_connect(nullptr),
                                                                                wl_display_disconnect);
    if (!display) {
        return false;
    }
    const wl_registry_listener listener{.global = noteSeat,
                                        .global_remove = [](void*, wl_registry*, std::uint32_t) {}};
    bool hasSeat = false;
    wl_registry* registry = wl_display_get_registry(display.get());
    wl_registry_add_listener(registry, &listener, &hasSeat);
    wl_display_roundtrip(display.get());
    wl_registry_destroy(registry);
    return !hasSeat;
}

} // namespace
#endif

void surviveWaylandWithoutSeat()
{
#ifdef SOWSTONE_HAS_WAYLAND
    // A connection handed over in WAYLAND_SOCKET can be used only once, and Qt needs it.
    if (qEnvironmentVariableIsSet("WAYLAND_DISPLAY") && !qEnvironmentVariableIsSet("WAYLAND_SOCKET") &&
        compositorLacksSeat()) {
        qputenv("QT_IM_MODULE", "compose");
    }
#endif
}

} // namespace sowstone
