# The objects that QML reads, as the module Sowstone.App.
qt_add_library(sowstone_app STATIC)
set_target_properties(sowstone_app PROPERTIES AUTOMOC ON)
qt_add_qml_module(sowstone_app
    URI Sowstone.App
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
)
target_link_libraries(sowstone_app PUBLIC sowstone_backup sowstone_network sowstone_painting Qt6::Quick)

function(sowstone_ui_sources)
    sowstone_sources(sowstone_app ${ARGN})
    # Qt's type registration includes each header by its bare name.
    target_include_directories(sowstone_app PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

# Each folder serves that of its name in qml/views. All may use the first three, and no screen uses another.
foreach(folder common board people coach game help learn library settings setup together training workshop)
    add_subdirectory(${folder})
endforeach()
# From here, since some of its types are in this module.
add_subdirectory(../qtcompat qtcompat)
