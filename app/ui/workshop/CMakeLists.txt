sowstone_ui_sources(BATCH menus
    rule_demo.cpp
    rules_verdict.cpp
    workshop.cpp
)
