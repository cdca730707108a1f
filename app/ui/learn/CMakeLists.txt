sowstone_ui_sources(BATCH play
    exercise.cpp
    learn_entries.h
    learning.cpp
    lesson_exercise.cpp
    progress_page.cpp
    puzzle_exercise.cpp
    puzzle_sheet.cpp
    puzzle_words.cpp
    rule_guide.cpp
)
