#pragma once

#include "app/model/stored_game.h"
#include "engine/coach/review.h"

namespace sowstone {

/// Keeps the worst moves as puzzles: for those who made them here, and from any other game, for whoever is
/// playing. After a stop it makes do with a glance at each, so a review that is left early still yields them.
/// Returns a sentence if that fails.
[[nodiscard]] QString keepAsPuzzles(Analyst& analyst, const StoredGame& stored,
                                    std::span<const Judgement> judgements, const std::stop_token& stop);

} // namespace sowstone
