sowstone_ui_sources(BATCH shared
    board_model.cpp
    board_presenter.cpp
    board_surface.cpp
    example_board.cpp
    game_controller.cpp
    game_setup.cpp
    game_snapshot.h
    glow.cpp
    image_item.cpp
    move_picker.cpp
    move_trace.cpp
    stone_model.cpp
    table_setting.cpp
    tabletop_item.cpp
    timeline.cpp
    trophies.cpp
)
