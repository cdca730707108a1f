sowstone_ui_sources(
    analysis.cpp
    game_review.cpp
    position_editor.cpp
    study.cpp
    tree_grower.cpp
    value_graph.cpp
)
