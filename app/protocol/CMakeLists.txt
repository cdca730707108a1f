# UCI, in both directions.
add_library(sowstone_protocol STATIC
    mocs.cpp
    uci_client.cpp
    uci_requests.cpp
    uci_server.cpp
)
set_target_properties(sowstone_protocol PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_protocol PUBLIC sowstone_words)
