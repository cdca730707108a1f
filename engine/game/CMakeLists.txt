target_sources(sowstone_engine PRIVATE
    cpu.cpp
    example.cpp
    game.cpp
    move_summary.cpp
)
