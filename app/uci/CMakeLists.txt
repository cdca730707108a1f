# UCI in both directions.
add_library(sowstone_uci STATIC
    mocs.cpp
    uci_client.cpp
    uci_requests.cpp
    uci_score.cpp
    uci_server.cpp
)
set_target_properties(sowstone_uci PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_uci PUBLIC sowstone_text)
