sowstone_sources(sowstone_engine
    machine.cpp
    ring.cpp
)
