sowstone_ui_sources(BATCH menus
    rules_page.cpp
)
