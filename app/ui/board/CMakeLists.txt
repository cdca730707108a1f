sowstone_ui_sources(BATCH shared
    board_model.cpp
    board_surface.cpp
    example_board.cpp
    game_controller.cpp
    game_publishing.cpp
    game_setup.cpp
    game_state.cpp
    move_picker.cpp
    stone_model.cpp
    timeline.cpp
)
