#pragma once

#include "app/support/player.h"
#include "engine/game/move_summary.h"

namespace sowstone {

/// Moves as one would tell them to a child at the board. No pit is named, since the board draws where they are.
class PlayWords {
    Q_DECLARE_TR_FUNCTIONS(PlayWords)

public:
    /// What a move would do: "Sow 5 stones. You capture 7 stones."
    [[nodiscard]] static QString preview(const MoveSummary& move, const Rules& rules);
    /// What a turn of `moves` moves came to: "Kiko captured 7 stones." Empty for a plain sowing.
    [[nodiscard]] static QString turn(const MoveSummary& total, int moves, const Rules& rules,
                                      const Players& players);

private:
    [[nodiscard]] static QStringList gains(const MoveSummary& move, const Rules& rules);
    [[nodiscard]] static QStringList outlook(const MoveSummary& move);
    [[nodiscard]] static QStringList ownTurn(const MoveSummary& total, int stones);
    [[nodiscard]] static QStringList turnOf(const QString& name, bool isHere, const MoveSummary& total,
                                            int stones);
};

} // namespace sowstone
