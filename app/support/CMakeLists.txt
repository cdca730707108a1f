# What both programs need. It uses Qt Core only, so sowstone-cli runs without a display.
add_library(sowstone_support STATIC
    application.cpp
    atomic_file.cpp
    background_task.cpp
    language.cpp
    logging.cpp
    mocs.cpp
    player.cpp
    private_files.cpp
    terminal_text.cpp
)
set_target_properties(sowstone_support PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_support PUBLIC sowstone::engine Qt6::Core spdlog::spdlog)
target_compile_definitions(sowstone_support PRIVATE "SOWSTONE_VERSION=\"${PROJECT_VERSION}\"")

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(sowstone_support TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(sowstone_support translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
