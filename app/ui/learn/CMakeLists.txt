sowstone_ui_sources(
    exercise.cpp
    learning.cpp
    lesson_exercise.cpp
    puzzle_exercise.cpp
    rules_page.cpp
)
