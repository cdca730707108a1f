#pragma once

#include "app/support/player.h"
#include "engine/coach/any_coach.h"
#include "engine/records/annotated_game.h"

namespace sowstone {

/// Gives each mistake of the main line a mark, a comment and the better move. What is written there already
/// stays.
void addReviewNotes(AnnotatedGame& tree, std::span<const any::Judgement> judgements, const Players& players);

} // namespace sowstone
