#pragma once

// One function for each file of this folder.

#include "app/cli/command.h"

namespace sowstone::cli {

CommandEntry applyCommand();
CommandEntry bestCommand();
CommandEntry exportCommand();
CommandEntry gamesCommand();
CommandEntry importCommand();
CommandEntry leaderboardCommand();
CommandEntry perftCommand();
CommandEntry showCommand();

} // namespace sowstone::cli
