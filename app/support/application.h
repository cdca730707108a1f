#pragma once

#include <QString>

#include <filesystem>

namespace sowstone {

/// Names the application, which decides where its files are. Both programs call it first.
void nameApplication();

/// Games and the leaderboard.
[[nodiscard]] QString dataFolder();
/// The secrets of network games, which no backup holds.
[[nodiscard]] QString seatsFolder();
/// The log.
[[nodiscard]] QString stateFolder();
[[nodiscard]] QString configFolder();
[[nodiscard]] QString cacheFolder();
[[nodiscard]] QString settingsFile();
/// Where file dialogs begin: the user's documents, or the home folder if there are none.
[[nodiscard]] QString documentsFolder();
/// Endgame tables, in the cache: they can always be built again.
[[nodiscard]] std::filesystem::path tablesFolder();
/// What the computer has learned of other rules. `nameApplication` tells the engine of it.
[[nodiscard]] std::filesystem::path learnedFolder();

} // namespace sowstone
