sowstone_ui_sources(BATCH play
    game_finder.cpp
    remote_play.cpp
)
sowstone_ui_sources(BATCH tournaments
    entrant_roster.cpp
    projector.cpp
    result_sheet.cpp
    round_timer.cpp
    together_entries.h
    tournament_choices.cpp
    tournament_controller.cpp
    tournament_files.cpp
    tournament_import.cpp
    tournament_list.cpp
    tournament_plan.cpp
    tournament_rows.cpp
)
