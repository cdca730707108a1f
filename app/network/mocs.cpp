// Brings what moc writes into the folder's batch, and keeps it from the linter.
#ifndef __clang_analyzer__
#include "moc_connection.cpp"
#include "moc_discovery.cpp"
#include "moc_guest_link.cpp"
#include "moc_host_link.cpp"
#include "moc_host_listener.cpp"
#include "moc_network_game.cpp"
#include "moc_peer_link.cpp"
#include "moc_port_mapping.cpp"
#endif
