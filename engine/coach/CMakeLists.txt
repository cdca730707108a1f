target_sources(sowstone_engine PRIVATE
    analyst.cpp
    hint.cpp
    move_tree.cpp
    review.cpp
)
