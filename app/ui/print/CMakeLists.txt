sowstone_ui_sources(BATCH menus
    diagram.cpp
    printed_game.cpp
    sheet.cpp
)
