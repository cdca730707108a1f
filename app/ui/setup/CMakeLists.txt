sowstone_ui_sources(BATCH menus
    player_choice.cpp
    rules_choice.cpp
    setup_entries.h
)
