# Gives the programs their icon, version and manifest.

enable_language(RC)
set(manifest "${CMAKE_CURRENT_LIST_DIR}/program.manifest")
set(icon "${CMAKE_CURRENT_BINARY_DIR}/sowstone.ico")

find_program(ICOTOOL icotool)
set(embedded "${manifest}")
if(ICOTOOL AND sized_icons)
    set(has_icon ON)
    add_custom_command(OUTPUT "${icon}" COMMAND "${ICOTOOL}" --create --output "${icon}" ${sized_icons}
                       DEPENDS sowstone_icons ${sized_icons} VERBATIM)
    list(APPEND embedded "${icon}")
endif()

configure_file("${CMAKE_CURRENT_LIST_DIR}/program.rc.in" program.rc @ONLY)
add_library(sowstone_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/program.rc")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/program.rc" PROPERTIES OBJECT_DEPENDS "${embedded}")
target_sources(sowstone_resources INTERFACE $<TARGET_OBJECTS:sowstone_resources> $<$<CXX_COMPILER_ID:MSVC>:${manifest}>)
target_link_libraries(sowstone PRIVATE sowstone_resources)
target_link_libraries(sowstone-cli PRIVATE sowstone_resources)
