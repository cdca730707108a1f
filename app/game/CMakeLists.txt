sowstone_app_sources(
    commentary.cpp
    cpu_player.cpp
    game_controller.cpp
    move_list_model.cpp
)
