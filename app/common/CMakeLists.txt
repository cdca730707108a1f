# What both programs need. It uses Qt Core only, so sowstone-cli runs without a display.
add_library(sowstone_common STATIC
    application.cpp
    language.cpp
    logging.cpp
    player.cpp
)
set_target_properties(sowstone_common PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_common PUBLIC sowstone::engine Qt6::Core spdlog::spdlog)
set_source_files_properties(application.cpp PROPERTIES COMPILE_DEFINITIONS "SOWSTONE_VERSION=\"${PROJECT_VERSION}\"")

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(sowstone_common TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(sowstone_common translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
