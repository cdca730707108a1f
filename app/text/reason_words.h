#pragma once

#include "app/support/player.h"
#include "engine/coach/review.h"

namespace sowstone {

/// Why a reviewed move lost stones, as its lines show.
class ReasonWords {
    Q_DECLARE_TR_FUNCTIONS(ReasonWords)

public:
    /// Empty without a reason. What was allowed speaks of "this move", and what was missed of the better one.
    [[nodiscard]] static QString of(const Judgement& judgement, const Players& players, const Rules& rules);
    /// That, beside the verdict in notation.
    [[nodiscard]] static QString withJudgement(const Judgement& judgement, const Players& players,
                                               const Rules& rules);

private:
    [[nodiscard]] static QString capture(const Explanation& why, const QString& gainer);
    [[nodiscard]] static QString outcome(const Explanation& why, const QString& gainer, const QString& loser,
                                         const Rules& rules);
};

} // namespace sowstone
