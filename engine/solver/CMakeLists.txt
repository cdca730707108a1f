target_sources(sowstone_engine PRIVATE
    effort.cpp
    general_prover.cpp
    large_memory.cpp
    position_table.cpp
    solver.cpp
    threads.cpp
)
