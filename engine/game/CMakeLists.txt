sowstone_sources(sowstone_engine
    cpu.cpp
    example.cpp
    game.cpp
    move_summary.cpp
    record.cpp
)
