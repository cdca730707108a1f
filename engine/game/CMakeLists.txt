target_sources(sowstone_engine PRIVATE
    cpu.cpp
    example.cpp
    game.cpp
    move_summary.cpp
    record.cpp
    record_layout.cpp
    record_lexer.cpp
    record_reader.cpp
)
