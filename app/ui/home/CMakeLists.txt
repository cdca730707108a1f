sowstone_ui_sources(BATCH menus
    home_entries.h
    last_game.cpp
    player_choice.cpp
    rules_choice.cpp
)
