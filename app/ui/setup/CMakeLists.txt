sowstone_ui_sources(BATCH menus
    gallery.cpp
    game_profile.cpp
    name_search.cpp
    player_choice.cpp
    rules_choice.cpp
    setup_entries.h
    stone_arranger.cpp
)
