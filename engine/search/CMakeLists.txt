target_sources(sowstone_engine PRIVATE
    think.cpp
)
