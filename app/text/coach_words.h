#pragma once

#include "app/support/player.h"
#include "engine/coach/hint.h"
#include "engine/coach/move_tree.h"
#include "engine/coach/review.h"

namespace sowstone {

/// The coach's findings in stones. A proven value is stated; an estimate always says "about".
class CoachWords {
    Q_DECLARE_TR_FUNCTIONS(CoachWords)

public:
    /// A score in hundredths as whole stones.
    [[nodiscard]] static int stones(int score);
    /// Where no stores decide, a win counts as all the stones. Elsewhere no score stands for one.
    [[nodiscard]] static int winningScore(const Rules& rules);
    /// "+6" when proven, "≈+3" when not.
    [[nodiscard]] static QString figure(int score, bool proven, const Rules& rules = {});
    /// The same, but "Win" where that is proven and the margin is not.
    [[nodiscard]] static QString figure(const MoveValue& value, const Rules& rules);
    /// For the mover: "wins by 6", "about 3 behind".
    [[nodiscard]] static QString outcome(const MoveValue& value, const Rules& rules);
    /// A sentence on who stands better; `score` is for `side`.
    [[nodiscard]] static QString verdict(const MoveValue& best, const Players& players, const Rules& rules);

    /// `best` is a move from the present position of `game`.
    [[nodiscard]] static QString hint(const Game& game, const MoveValue& best);
    /// What a move brings at once: "+3, extra turn".
    [[nodiscard]] static QString gains(const TreeNode& node);
    /// `game` stands before the move.
    [[nodiscard]] static QString judgement(const Game& game, const Judgement& judgement,
                                           const Players& players);
};

} // namespace sowstone
