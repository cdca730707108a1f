sowstone_sources(sowstone_engine
    cpu.cpp
    example.cpp
    game.cpp
    move_summary.cpp
    outcome.cpp
    time_control.cpp
)
