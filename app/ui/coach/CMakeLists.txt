sowstone_ui_sources(BATCH play
    analysis.cpp
    coach_entries.h
    drawing_layer.cpp
    game_review.cpp
    move_retry.cpp
    own_puzzles.cpp
    position_editor.cpp
    review_line.cpp
    review_notes.cpp
    study.cpp
    study_editor.cpp
    study_sharing.cpp
    study_store.cpp
    tree_grower.cpp
    value_graph.cpp
    weak_spot_list.cpp
)
