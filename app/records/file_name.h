#pragma once

#include "app/model/stored_game.h"

namespace sowstone {

/// What to call a file of this game: the day of play and the players, or without any, the game's name.
[[nodiscard]] QString fileNameOf(const StoredGame& stored, const QString& ending);

} // namespace sowstone
