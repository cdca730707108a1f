sowstone_ui_sources(
    announcer.cpp
    keyboard.cpp
)
