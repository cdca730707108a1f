#pragma once

#include "engine/records/annotated_game.h"

namespace sowstone {

/// Adds to `ours` the variations, comments and marks of `theirs`, which has the same main line. Those that it
/// has already stay as they are, and so do its tags and clock times. Returns whether anything was new.
bool mergeNotes(AnnotatedGame& ours, const AnnotatedGame& theirs);

} // namespace sowstone
