find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET GLOBAL miniupnpc)

# Games between two machines. No other folder opens a socket.
add_library(sowstone_network STATIC
    connection.cpp
    cpace.cpp
    discovery.cpp
    guest_link.cpp
    host_link.cpp
    host_listener.cpp
    invitation.cpp
    link_state.cpp
    messages.cpp
    mocs.cpp
    network_game.cpp
    network_words.cpp
    own_addresses.cpp
    peer_link.cpp
    port_mapping.cpp
    presence.cpp
    replica.cpp
    replica_merge.cpp
    replica_secrets.cpp
    seat_secrets.cpp
    secure_channel.cpp
    setup.cpp
    turn_clock.cpp
)
set_target_properties(sowstone_network PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_network PUBLIC sowstone_session Qt6::Network PRIVATE PkgConfig::sodium PkgConfig::miniupnpc)
if(MINGW) # where both are static libraries
    target_compile_definitions(sowstone_network PRIVATE MINIUPNP_STATICLIB SODIUM_STATIC)
    set_property(TARGET PkgConfig::miniupnpc APPEND PROPERTY INTERFACE_LINK_LIBRARIES ws2_32 iphlpapi)
endif()
