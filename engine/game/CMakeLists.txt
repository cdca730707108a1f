target_sources(sowstone_engine PRIVATE
    cpu.cpp
    game.cpp
    move_summary.cpp
)
