# The one game loop, for the window and the terminal alike. It needs no display.
add_library(sowstone_session STATIC
    autosave.cpp
    cpu_seat.cpp
    engine_seat.cpp
    game_clock.cpp
    mocs.cpp
    pacer.cpp
    seat.cpp
    session.cpp
)
set_target_properties(sowstone_session PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_session PUBLIC sowstone_library sowstone_uci)
