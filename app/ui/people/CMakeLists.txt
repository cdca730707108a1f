sowstone_ui_sources(BATCH shared
    profiles.cpp
)
