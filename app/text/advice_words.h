#pragma once

#include "app/support/player.h"
#include "engine/coach/summary.h"
#include "engine/coach/tutor.h"

namespace sowstone {

/// The coach in plain words: one idea to a sentence, about pits that are marked on the board, with no notation.
class AdviceWords {
    Q_DECLARE_TR_FUNCTIONS(AdviceWords)

public:
    /// Why a move is good: "It captures 7 stones."
    [[nodiscard]] static QString merit(const Reason& reason);
    /// The `merit` of a move from the present position, with its direction if it has one.
    [[nodiscard]] static QString idea(const Game& game, const Move& move, const QString& merit);
    /// What is wrong with the move that was played, and why the better one is better.
    [[nodiscard]] static QString mistake(const Game& game, const Judgement& judgement, const Players& players);
    /// "Ada could have ended about 4 stones better off."
    [[nodiscard]] static QString cost(const Judgement& judgement, const Players& players, const Rules& rules);
    /// Who stands better; `score` is for `side`.
    [[nodiscard]] static QString lead(const MoveValue& best, const Players& players, const Rules& rules);

    /// Why the computer, called `name`, made a move. `isSlip` if it had a clearly better one.
    [[nodiscard]] static QString motive(const QString& name, const Move& move, const Reason& reason,
                                        bool isSlip);
    [[nodiscard]] static QString tip(const Tip& tip);
};

} // namespace sowstone
