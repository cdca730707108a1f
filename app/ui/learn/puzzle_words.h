#pragma once

#include "app/progress/costly_move.h"
#include "engine/learn/puzzle.h"

#include <QCoreApplication>

namespace sowstone {

/// What is said of a puzzle. `source` is the move from the person's own game that it was made from, if any.
class PuzzleWords {
    Q_DECLARE_TR_FUNCTIONS(PuzzleWords)

public:
    [[nodiscard]] static QString task(const Puzzle& puzzle);
    [[nodiscard]] static QString explanation(const Puzzle& puzzle, const CostlyMove* source);
    [[nodiscard]] static QString grade(const Puzzle& puzzle, const CostlyMove* source);
    /// Why an attempt that began with `first` has failed.
    [[nodiscard]] static QString miss(const Attempt& failed, const Move& first, const CostlyMove* source);
};

} // namespace sowstone
