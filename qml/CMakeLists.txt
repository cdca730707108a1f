# The views, as the module Sowstone.
file(GLOB_RECURSE qml_files RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *.qml)
file(GLOB_RECURSE images RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *.svg)
set_source_files_properties(Commands.qml Measure.qml Sounds.qml Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)

qt_add_library(sowstone_qml STATIC)
# The bindings are light, so byte code is enough, and all of it builds as one file instead of one for each view.
set_target_properties(sowstone_qml PROPERTIES
    AUTOMOC ON
    QT_QMLCACHEGEN_ARGUMENTS --only-bytecode
    UNITY_BUILD ON
)
qt_add_qml_module(sowstone_qml
    URI Sowstone
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    IMPORTS Sowstone.App
    DEPENDENCIES QtQuick
    IMPORT_PATH "${QT_QML_OUTPUT_DIRECTORY}"
    QML_FILES ${qml_files}
    RESOURCES ${images}
)
target_link_libraries(sowstone_qml PRIVATE Qt6::Quick)

# The sounds are made as part of the build, by a program that must run on the machine that builds.
set(synthesiser_source "${PROJECT_SOURCE_DIR}/tools/sounds/main.cpp")
if(CMAKE_CROSSCOMPILING)
    set(synthesiser "${CMAKE_CURRENT_BINARY_DIR}/sowstone-sounds")
    add_custom_command(OUTPUT "${synthesiser}" COMMAND c++ -std=c++20 -O1 "${synthesiser_source}" -o "${synthesiser}"
                       DEPENDS "${synthesiser_source}" VERBATIM)
else()
    set(synthesiser sowstone-sounds)
    add_executable(sowstone-sounds "${synthesiser_source}")
    set_target_properties(sowstone-sounds PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")
endif()
set(sounds drop0 drop1 drop2 store gather chime win end)
list(TRANSFORM sounds REPLACE ".+" "${CMAKE_CURRENT_BINARY_DIR}/\\0.wav")
add_custom_command(OUTPUT ${sounds} COMMAND "${synthesiser}" "${CMAKE_CURRENT_BINARY_DIR}" DEPENDS "${synthesiser}" VERBATIM)
qt_add_resources(sowstone_qml sounds PREFIX /sounds BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${sounds})

# Everything that a program or a test needs to show the views.
add_library(sowstone_interface STATIC interface.cpp)
target_link_libraries(sowstone_interface PUBLIC sowstone_app sowstone_appplugin sowstone_qmlplugin
                                         PRIVATE sowstone_qtcompat Qt6::QuickControls2)
