sowstone_sources(sowstone_engine
    built_in_puzzles.cpp
    example.cpp
    lesson.cpp
    puzzle.cpp
    puzzle_finder.cpp
    refutation.cpp
    skill.cpp
)

# puzzles.txt is compiled in, as a string for each line.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS puzzles.txt)
file(STRINGS puzzles.txt puzzle_lines)
list(TRANSFORM puzzle_lines REPLACE "^(.+)$" "\"\\1\"")
list(JOIN puzzle_lines ",\n" puzzle_lines)
file(CONFIGURE OUTPUT puzzle_lines.inc CONTENT "${puzzle_lines}")
set_source_files_properties(built_in_puzzles.cpp TARGET_DIRECTORY sowstone_engine
    PROPERTIES INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}")
