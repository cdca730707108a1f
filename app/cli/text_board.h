#pragma once

#include "app/support/player.h"
#include "engine/rules/rules.h"

namespace sowstone::cli {

/// The board in characters, North on top, with the pits' numbers and each player's name and store.
[[nodiscard]] QString drawBoard(const Rules& rules, const Position& position, const Players& players);

} // namespace sowstone::cli
