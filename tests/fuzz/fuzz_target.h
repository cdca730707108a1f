#pragma once

// What the fuzz targets share; docs/development/testing.md says how to run them.

#include "engine/game/game.h"

#include <string_view>

namespace sowstone::fuzz {

/// Each target defines this. It returns if the input did no harm.
void tryInput(std::string_view input);

/// Aborts unless `holds`, which is how a fuzzer learns of a failure.
void require(bool holds, std::string_view what);

/// Removes the first line from `input` and returns it.
std::string_view takeLine(std::string_view& input);

/// Whether the game has as many stones as at its start, or has cleared the board as its rules may.
[[nodiscard]] bool keepsItsStones(const Game& game);

/// Plays `game` on for a while, and requires that the rules agree with themselves and lose no stone.
void requirePlayable(Game game);

} // namespace sowstone::fuzz
