#pragma once

#include "app/support/language.h"
#include "engine/rules/rules.h"

#include <QCoreApplication>

namespace sowstone {

/// What a game is played with. Every message is written for stones, and a board that shows seeds or shells has
/// them called so.
class PieceWords {
    Q_DECLARE_TR_FUNCTIONS(PieceWords)

public:
    /// While the result lives, messages are translated with the words for the pieces of these rules.
    [[nodiscard]] static Rewording of(const Rules& rules);
    /// The line that describes a game, reworded unless a player wrote it.
    [[nodiscard]] static QString lineOf(const Rules& rules, const QString& line);

private:
    [[nodiscard]] static QStringList formsOf(Look::Stones pieces);
};

} // namespace sowstone
