# The one game loop, for the window and the terminal alike. It needs no display.
add_library(sowstone_session STATIC
    clock.cpp
    cpu_seat.cpp
    engine_seat.cpp
    link_state.cpp
    mocs.cpp
    network_game.cpp
    network_offers.cpp
    referee.cpp
    remote_connection.cpp
    seat.cpp
    session.cpp
    session_clock.cpp
    session_remote.cpp
)
set_target_properties(sowstone_session PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_session PUBLIC sowstone_library sowstone_protocol)
