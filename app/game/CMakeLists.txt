sowstone_app_sources(
    background_task.cpp
    commentary.cpp
    endgame_tables.cpp
    game_controller.cpp
    move_list_model.cpp
)
