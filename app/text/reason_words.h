#pragma once

#include "app/support/player.h"
#include "engine/coach/advantage.h"
#include "engine/coach/review.h"

namespace sowstone {

/// Why one move is better than another, as their lines show.
class ReasonWords {
    Q_DECLARE_TR_FUNCTIONS(ReasonWords)

public:
    /// Empty without a reason. What was allowed speaks of "this move", and what was missed of the better one.
    [[nodiscard]] static QString of(const Judgement& judgement, const Players& players, const Rules& rules);
    /// That, beside the verdict in notation. `game` stands before the move.
    [[nodiscard]] static QString withJudgement(const Game& game, const Judgement& judgement,
                                               const Players& players);
    /// What `advantageOf` has found for a good move; empty without a reason.
    [[nodiscard]] static QString advantage(const Advantage& advantage, const Players& players,
                                           const Rules& rules);

private:
    [[nodiscard]] static QString capture(const Explanation& why, const QString& gainer);
    [[nodiscard]] static QString outcome(const Explanation& why, Side gaining, const Players& players,
                                         const Rules& rules);
};

} // namespace sowstone
