sowstone_ui_sources(
    commentary.cpp
    hint_giver.cpp
    move_list_model.cpp
)
