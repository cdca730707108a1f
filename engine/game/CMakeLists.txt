sowstone_sources(sowstone_engine
    cpu.cpp
    game.cpp
    move_summary.cpp
    outcome.cpp
    starts.cpp
    time_control.cpp
)
