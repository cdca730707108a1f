#pragma once

#include "app/cli/command.h"

#include <span>

namespace sowstone::cli {

struct Invocation {
    Command* command = nullptr; ///< null when help or the version has been printed
    bool verbose = false;
};

/// Fills in the flags of the command that the arguments name, or of the first when they name none.
[[nodiscard]] Result<Invocation> parseArguments(int argc, const char* const* argv,
                                                std::span<const CommandEntry> commands);

} // namespace sowstone::cli
