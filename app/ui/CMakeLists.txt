# The objects that QML reads, as the module Sowstone.App.
qt_add_library(sowstone_app STATIC)
set_target_properties(sowstone_app PROPERTIES AUTOMOC ON)
qt_add_qml_module(sowstone_app
    URI Sowstone.App
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
)
target_link_libraries(sowstone_app PUBLIC sowstone_backup sowstone_network Qt6::Quick PRIVATE Qt6::Svg)

function(sowstone_ui_sources)
    sowstone_sources(sowstone_app ${ARGN})
    # Qt's type registration includes each header by its bare name.
    target_include_directories(sowstone_app PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

# What the screens share.
add_subdirectory(access)
add_subdirectory(board)
add_subdirectory(common)
add_subdirectory(print)

# The screens. None depends on another.
add_subdirectory(coach)
add_subdirectory(game)
add_subdirectory(home)
add_subdirectory(learn)
add_subdirectory(library)
add_subdirectory(settings)
add_subdirectory(together)
