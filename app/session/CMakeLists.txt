# The one game loop, for the window and the terminal alike. It uses Qt Core only.
add_library(sowstone_session STATIC
    clock.cpp
    cpu_seat.cpp
    engine_seat.cpp
    mocs.cpp
    seat.cpp
    session.cpp
)
set_target_properties(sowstone_session PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_session PUBLIC sowstone_storage sowstone_protocol)
