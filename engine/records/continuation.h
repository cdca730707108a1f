#pragma once

#include "engine/game/record_reader.h"

namespace sowstone::ogn {

/// The words in which a result is kept once it is no longer the game's; empty if the record states none.
[[nodiscard]] std::string recordedResult(const Record& record);

/// The record of `game`, which was played on from some move of `source`. It has every tag and note of `source`.
/// The moves that `game` has left become a variation, and the result that they led to a comment.
[[nodiscard]] Record continued(Record source, const Game& game);

} // namespace sowstone::ogn
