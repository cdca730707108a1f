#pragma once

#include "app/model/stored_game.h"
#include "engine/coach/review.h"

namespace sowstone {

/// Keeps the worst moves of those who played here, to come back as their own puzzles. After a stop it makes do
/// with a glance at each, so a review that is left early still yields them. Returns a sentence if that fails.
[[nodiscard]] QString keepAsPuzzles(Analyst& analyst, const StoredGame& stored,
                                    std::span<const Judgement> judgements, const std::stop_token& stop);

} // namespace sowstone
