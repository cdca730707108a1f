target_sources(sowstone_engine PRIVATE
    event.cpp
    house_rules.cpp
    notation.cpp
    perft.cpp
    play.cpp
    rules.cpp
    text.cpp
)
