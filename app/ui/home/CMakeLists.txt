sowstone_ui_sources(
    home_entries.h
    last_game.cpp
    player_choice.cpp
    rules_choice.cpp
)
