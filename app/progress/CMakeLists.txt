# The people who play here, and how far each has come in lessons and puzzles.
add_library(sowstone_progress STATIC
    progress.cpp
    progress_file.cpp
    progress_upgrade.cpp
    puzzle_record.cpp
    repertoire.cpp
    roster.cpp
)
target_link_libraries(sowstone_progress PUBLIC sowstone_rating sowstone_settings)
