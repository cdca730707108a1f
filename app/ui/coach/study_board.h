#pragma once

#include "app/model/stored_game.h"

namespace sowstone {

/// A game to look into: both sides are moved by hand, under the names that the players have on the board.
[[nodiscard]] StoredGame studyOf(Game game, const Players& players);

} // namespace sowstone
