find_path(LEMON_INCLUDE_DIR lemon/matching.h REQUIRED)
find_library(LEMON_LIBRARY NAMES lemon emon REQUIRED)

# LEMON's headers use what C++20 has removed.
add_library(sowstone_matching STATIC matching.cpp)
set_target_properties(sowstone_matching PROPERTIES CXX_STANDARD 17)
target_include_directories(sowstone_matching PRIVATE "${PROJECT_SOURCE_DIR}")
target_include_directories(sowstone_matching SYSTEM PRIVATE "${LEMON_INCLUDE_DIR}")
target_link_libraries(sowstone_matching PRIVATE "${LEMON_LIBRARY}")

# Who plays whom, and who is ahead.
add_library(sowstone_tournament STATIC
    entrant.cpp
    entrant_list.cpp
    knock_out.cpp
    merits.cpp
    pairing.cpp
    ranking.cpp
    round_robin.cpp
    score_card.cpp
    seating.cpp
    sides.cpp
    swiss.cpp
    tables.cpp
    tie_break.cpp
    tournament.cpp
    tournament_json.cpp
    trf_lines.cpp
    trf_reader.cpp
    trf_writer.cpp
)
target_link_libraries(sowstone_tournament PUBLIC sowstone_rating PRIVATE sowstone_matching)
