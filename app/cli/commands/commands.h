#pragma once

// One function for each file of this folder.

#include "app/cli/command.h"

namespace sowstone::cli {

CommandEntry applyCommand();
CommandEntry bestCommand();
CommandEntry perftCommand();

} // namespace sowstone::cli
