# Draws the icon at the sizes that desktops want. `sized_icons` lists them, and is empty without rsvg-convert.

set(scalable_icon "${PROJECT_SOURCE_DIR}/qml/images/sowstone.svg")
set(sized_icons)

find_program(RSVG_CONVERT rsvg-convert)
if(NOT RSVG_CONVERT)
    message(STATUS "Without rsvg-convert, there is only the scalable icon")
    return()
endif()

foreach(size 16 24 32 48 64 128 256)
    set(picture "${CMAKE_CURRENT_BINARY_DIR}/sowstone-${size}.png")
    add_custom_command(OUTPUT "${picture}" DEPENDS "${scalable_icon}" VERBATIM
        COMMAND "${RSVG_CONVERT}" --width ${size} --height ${size} --output "${picture}" "${scalable_icon}")
    list(APPEND sized_icons "${picture}")
endforeach()
add_custom_target(sowstone_icons DEPENDS ${sized_icons})
add_dependencies(sowstone sowstone_icons)
