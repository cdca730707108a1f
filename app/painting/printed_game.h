#pragma once

#include "app/support/player.h"
#include "engine/records/annotated_game.h"

#include <QStringList>

namespace sowstone {

/// Each move of a passage with any number and mark: `3. C!`.
[[nodiscard]] QStringList labelsOf(const AnnotatedGame& game, const AnnotatedGame::Passage& passage);

/// A PDF file with the tags, the moves and the notes, and a diagram after each move of the main line that
/// has a mark and a note, and at its end. The error is a sentence.
[[nodiscard]] tl::expected<void, QString> printGame(const QString& path, const AnnotatedGame& game,
                                                    const Players& players);

} // namespace sowstone
