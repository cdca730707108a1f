// Brings what moc writes into the folder's batch, and keeps it from the linter.
#ifndef __clang_analyzer__
#include "moc_autosave.cpp"
#include "moc_game_clock.cpp"
#include "moc_pacer.cpp"
#include "moc_seat.cpp"
#include "moc_session.cpp"
#endif
