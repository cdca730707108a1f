sowstone_ui_sources(BATCH menus
    last_game.cpp
)
