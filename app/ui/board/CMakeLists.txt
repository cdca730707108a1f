sowstone_ui_sources(BATCH shared
    board_layout.cpp
    board_model.cpp
    board_surface.cpp
    example_board.cpp
    game_controller.cpp
    game_setup.cpp
    game_state.cpp
    stone_model.cpp
    timeline.cpp
    wood_grain.cpp
)
