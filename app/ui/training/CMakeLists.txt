sowstone_ui_sources(BATCH training
    ending_practice.cpp
    move_guessing.cpp
    repertoire_drill.cpp
    repertoire_entry.h
    repertoire_list.cpp
    training.cpp
)
