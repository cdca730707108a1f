# UCI in both directions, and the link between two machines.
add_library(sowstone_protocol STATIC
    discovery.cpp
    doorway.cpp
    invitation.cpp
    link_messages.cpp
    mocs.cpp
    uci_client.cpp
    uci_requests.cpp
    uci_score.cpp
    uci_server.cpp
    wire.cpp
)
set_target_properties(sowstone_protocol PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_protocol PUBLIC sowstone_words Qt6::Network)
