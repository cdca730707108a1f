# Ways round faults of Qt. Each header names the fault, and the version that has it.
add_library(sowstone_qtcompat STATIC qml_jit.cpp wayland_seat.cpp)
target_link_libraries(sowstone_qtcompat PUBLIC sowstone_support)

find_path(WAYLAND_CLIENT_INCLUDE_DIR wayland-client.h)
find_library(WAYLAND_CLIENT_LIBRARY wayland-client)
if(WAYLAND_CLIENT_INCLUDE_DIR AND WAYLAND_CLIENT_LIBRARY)
    target_compile_definitions(sowstone_qtcompat PRIVATE SOWSTONE_HAS_WAYLAND)
    target_include_directories(sowstone_qtcompat SYSTEM PRIVATE "${WAYLAND_CLIENT_INCLUDE_DIR}")
    target_link_libraries(sowstone_qtcompat PRIVATE "${WAYLAND_CLIENT_LIBRARY}")
endif()

# Those that QML calls.
sowstone_ui_sources(BATCH shared
    layout_repair.cpp
    save_dialog_repair.cpp
    typed_text.cpp
)
