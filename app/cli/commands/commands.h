#pragma once

// One function for each file of this folder.

#include "app/cli/command.h"

namespace sowstone::cli {

CommandEntry applyCommand();
CommandEntry bestCommand();
CommandEntry endgamesCommand();
CommandEntry exportCommand();
CommandEntry gamesCommand();
CommandEntry importCommand();
CommandEntry leaderboardCommand();
CommandEntry perftCommand();
CommandEntry playCommand();
CommandEntry rulesCommand();
CommandEntry showCommand();
CommandEntry solveCommand();

} // namespace sowstone::cli
