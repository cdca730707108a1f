#pragma once

#include "engine/rules/rules.h"

#include <QCoreApplication>

namespace sowstone {

/// What lies on a board, to be read aloud.
class BoardWords {
    Q_DECLARE_TR_FUNCTIONS(BoardWords)

public:
    /// The pits that a side owns, and its store or hand.
    [[nodiscard]] static QString side(const Rules& rules, const Position& position, Side side,
                                      const QString& owner);
    /// Empty on a board without mandarin squares.
    [[nodiscard]] static QString squares(const Position& position);
    /// "House" or "Closed"; empty for no mark.
    [[nodiscard]] static QString markName(Mark mark);

private:
    [[nodiscard]] static QString contents(const Position& position, Cell cell);
};

} // namespace sowstone
