# How far people have come in lessons and puzzles.
add_library(sowstone_progress STATIC
    progress.cpp
    puzzle_record.cpp
)
target_link_libraries(sowstone_progress PUBLIC sowstone_rating)
