sowstone_ui_sources(BATCH shared
    badges.cpp
    opponent_ladder.cpp
    profiles.cpp
)
