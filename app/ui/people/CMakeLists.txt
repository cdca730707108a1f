sowstone_ui_sources(BATCH shared
    badges.cpp
    last_game.cpp
    opponent_ladder.cpp
    profiles.cpp
)
