sowstone_ui_sources(
    last_game.cpp
    player_choice.cpp
    rules_choice.cpp
)
