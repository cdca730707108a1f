sowstone_ui_sources(BATCH shared
    announcer.cpp
    keyboard.cpp
)
