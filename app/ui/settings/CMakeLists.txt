sowstone_ui_sources(BATCH menus
    engine_editor.cpp
    user_data.cpp
)
