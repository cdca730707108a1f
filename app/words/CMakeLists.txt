# The engine's values and enums as translated sentences, for both programs.
add_library(sowstone_words STATIC
    coach_words.cpp
    columns.cpp
    error_words.cpp
    game_words.cpp
    move_words.cpp
    player_words.cpp
    rules_text.cpp
)
target_link_libraries(sowstone_words PUBLIC sowstone_support)
