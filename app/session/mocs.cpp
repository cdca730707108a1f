// Brings what moc writes into the folder's batch, and keeps it from the linter.
#ifndef __clang_analyzer__
#include "moc_clock.cpp"
#include "moc_network_game.cpp"
#include "moc_remote_connection.cpp"
#include "moc_remote_seat.cpp"
#include "moc_seat.cpp"
#include "moc_session.cpp"
#endif
