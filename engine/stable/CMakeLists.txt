# The stable interface where it is the general engine in the terms of the first family.
sowstone_sources(sowstone_engine
    coach.cpp
    records.cpp
    think.cpp
)
