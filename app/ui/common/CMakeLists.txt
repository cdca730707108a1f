sowstone_ui_sources(
    app.cpp
    endgame_tables.cpp
    icon.cpp
    layout_repair.cpp
    rows_model.cpp
)
