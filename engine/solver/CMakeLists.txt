sowstone_sources(sowstone_engine
    board_table.cpp
    endgame_builder.cpp
    endgame_supply.cpp
    endgames.cpp
    bounds_supply.cpp
    endings.cpp
    general_builder.cpp
    general_prover.cpp
    move_order.cpp
    oware_builder.cpp
    
    packed_prover.cpp
    position_table.cpp
    solver.cpp
    threads.cpp
    work_meter.cpp
)
