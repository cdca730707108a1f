sowstone_sources(sowstone_engine
    analyst.cpp
    hint.cpp
    move_tree.cpp
    review.cpp
    summary.cpp
    tutor.cpp
)
