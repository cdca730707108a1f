target_sources(sowstone_engine PRIVATE
    board_table.cpp
    checksum.cpp
    effort.cpp
    endgame_builder.cpp
    endgame_layers.cpp
    endgame_supply.cpp
    endgames.cpp
    general_prover.cpp
    large_memory.cpp
    layer_file.cpp
    packed_board.cpp
    packed_prover.cpp
    position_table.cpp
    solver.cpp
    threads.cpp
)
