sowstone_ui_sources(BATCH shared
    board_model.cpp
    board_presenter.cpp
    board_surface.cpp
    example_board.cpp
    game_controller.cpp
    game_setup.cpp
    game_snapshot.h
    move_picker.cpp
    stone_model.cpp
    timeline.cpp
)
