# A game as it is played and kept.
add_library(sowstone_model STATIC
    game_kind.cpp
    stored_game.cpp
)
target_link_libraries(sowstone_model PUBLIC sowstone_support)
