#pragma once

#include "app/support/player.h"
#include "engine/records/annotated_game.h"

#include <QStringList>

namespace sowstone {

/// Each move of a passage with any number and mark: `3. C!`.
[[nodiscard]] QStringList labelsOf(const AnnotatedGame& game, const AnnotatedGame::Passage& passage);

/// A PDF file with the tags, the moves, the notes and the diagrams that they ask for. If they ask for none, it
/// has one after each move of the main line with a mark and a note, wherever something is drawn, and at the
/// end. A start that is not the usual one always has one. The error is a sentence.
[[nodiscard]] tl::expected<void, QString> printGame(const QString& path, const AnnotatedGame& game,
                                                    const Players& players);

} // namespace sowstone
