sowstone_app_sources(
    exercise.cpp
    learning.cpp
    lesson_exercise.cpp
    progress.cpp
    puzzle_exercise.cpp
)
