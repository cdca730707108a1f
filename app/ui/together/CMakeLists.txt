sowstone_ui_sources(BATCH play
    game_finder.cpp
    remote_play.cpp
    together_entries.h
    tournament_controller.cpp
    tournament_list.cpp
    tournament_plan.cpp
)
