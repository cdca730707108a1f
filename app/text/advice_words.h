#pragma once

#include "app/support/player.h"
#include "engine/coach/summary.h"

namespace sowstone {

/// The coach in plain words: one idea to a sentence, about pits that are marked on the board, with no notation.
class AdviceWords {
    Q_DECLARE_TR_FUNCTIONS(AdviceWords)

public:
    /// Why the first move of `line` is good, with its direction if it has one: "It captures 7 stones."
    [[nodiscard]] static QString idea(const Game& game, std::span<const Move> line);
    /// What is wrong with the move that was played, and why the better one is better.
    [[nodiscard]] static QString mistake(const Game& game, const Judgement& judgement, const Players& players);
    /// "Ada's move cost about 4 stones."
    [[nodiscard]] static QString cost(const Judgement& judgement, const Players& players, const Rules& rules);
    /// Who stands better; `score` is for `side`.
    [[nodiscard]] static QString lead(const MoveValue& best, const Players& players, const Rules& rules);

    /// What the mover should look for, without saying where. Empty if nothing stands out.
    [[nodiscard]] static QString nudge(const Game& game);

private:
    [[nodiscard]] static QString merit(const Reason& reason);
};

} // namespace sowstone
