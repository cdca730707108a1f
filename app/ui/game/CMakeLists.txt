sowstone_ui_sources(BATCH play
    clock_face.cpp
    commentary.cpp
    game_ending.cpp
    hint_controller.cpp
    move_explainer.cpp
    move_list_model.cpp
    plate_text.cpp
    scoreline.cpp
)
