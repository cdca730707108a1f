// Brings what moc writes into the folder's batch, and keeps it from the linter.
#ifndef __clang_analyzer__
#include "moc_discovery.cpp"
#include "moc_doorway.cpp"
#include "moc_uci_client.cpp"
#include "moc_wire.cpp"
#endif
