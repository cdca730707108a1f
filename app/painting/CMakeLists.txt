# Lays out and paints boards, diagrams and sheets of paper. It knows nothing of QML.
add_library(sowstone_painting STATIC
    board_layout.cpp
    board_ornaments.cpp
    board_outline.cpp
    board_painter.cpp
    board_palette.cpp
    courtyard.cpp
    diagram.cpp
    drawing_painter.cpp
    motifs.cpp
    pdf_file.cpp
    printed_game.cpp
    printed_tournament.cpp
    sheet.cpp
    soil.cpp
    stone_patterns.cpp
    table/cloths.cpp
    table/edging.cpp
    table/field.cpp
    table/floors.cpp
    table/grains.cpp
    table/grounds.cpp
    table/lamplight.cpp
    table/tabletop.cpp
    table/weaves.cpp
    wood_grain.cpp
)
set_target_properties(sowstone_painting PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_painting PUBLIC sowstone_records sowstone_tournament Qt6::Gui PRIVATE Qt6::Svg)
