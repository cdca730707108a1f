// Brings what moc writes into the folder's batch, and keeps it from the linter.
#ifndef __clang_analyzer__
#include "moc_game_saver.cpp"
#include "moc_library.cpp"
#endif
