sowstone_ui_sources(BATCH play
    exercise.cpp
    learn_entries.h
    learning.cpp
    lesson_exercise.cpp
    puzzle_exercise.cpp
    rules_page.cpp
)
