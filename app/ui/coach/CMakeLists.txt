sowstone_ui_sources(BATCH play
    analysis.cpp
    coach_entries.h
    game_review.cpp
    move_retry.cpp
    own_puzzles.cpp
    position_editor.cpp
    study.cpp
    tree_grower.cpp
    value_graph.cpp
)
