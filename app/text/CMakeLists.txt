# The engine's values and enums as translated sentences, for both programs.
add_library(sowstone_text STATIC
    advice_words.cpp
    atlas_words.cpp
    bao_text.cpp
    board_words.cpp
    capture_text.cpp
    coach_words.cpp
    columns.cpp
    ending_text.cpp
    error_words.cpp
    game_words.cpp
    lesson_words.cpp
    move_words.cpp
    named_games.cpp
    notation_words.cpp
    opponents.cpp
    option_words.cpp
    piece_words.cpp
    play_words.cpp
    player_words.cpp
    question_forms.cpp
    questions.cpp
    reason_words.cpp
    refusal_words.cpp
    result_words.cpp
    rules_error_words.cpp
    rules_text.cpp
    start_choice.cpp
)
target_link_libraries(sowstone_text PUBLIC sowstone_support)
