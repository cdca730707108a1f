#pragma once

#include "app/support/player.h"
#include "engine/coach/review.h"
#include "engine/records/annotated_game.h"

namespace sowstone {

/// Gives each mistake of the main line a mark, a comment and the better move. What is written there already
/// stays.
void addReviewNotes(AnnotatedGame& tree, std::span<const Judgement> judgements, const Players& players);

} // namespace sowstone
