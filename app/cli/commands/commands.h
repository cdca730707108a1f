#pragma once

// One function for each file of this folder.

#include "app/cli/command.h"

namespace sowstone::cli {

CommandEntry applyCommand();
CommandEntry backupCommand();
CommandEntry benchCommand();
CommandEntry bestCommand();
CommandEntry checkCommand();
CommandEntry diagramCommand();
CommandEntry endgamesCommand();
CommandEntry exploreCommand();
CommandEntry exportCommand();
CommandEntry gamesCommand();
CommandEntry hostCommand();
CommandEntry importCommand();
CommandEntry joinCommand();
CommandEntry leaderboardCommand();
CommandEntry learnCommand();
CommandEntry matchCommand();
CommandEntry perftCommand();
CommandEntry playCommand();
CommandEntry puzzlesCommand();
CommandEntry rescueCommand();
CommandEntry restoreCommand();
CommandEntry reviewCommand();
CommandEntry rulesCommand();
CommandEntry tournamentsCommand();
CommandEntry treeCommand();
CommandEntry showCommand();
CommandEntry solveCommand();
CommandEntry uciCommand();

} // namespace sowstone::cli
