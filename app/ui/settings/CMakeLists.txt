sowstone_ui_sources(
    engine_editor.cpp
    user_data.cpp
)
