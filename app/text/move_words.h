#pragma once

#include "app/support/player.h"
#include "engine/game/game.h"
#include "engine/game/move_summary.h"

#include <QStringList>

namespace sowstone {

/// Moves in words, made from the engine's events.
class MoveWords {
    Q_DECLARE_TR_FUNCTIONS(MoveWords)

public:
    /// The move `game.line()[index]` as that game's players write it in a list: `C`, in Toguz `76`, in Bao
    /// `A7L*`.
    [[nodiscard]] static QString notation(const Game& game, std::size_t index);
    /// What a move from the present position would do: "D: 5 stones, the last lands in c. Captures 7 stones."
    [[nodiscard]] static QString preview(const MoveSummary& move, const Game& game);
    [[nodiscard]] static QString swapPreview();
    /// What a move did, with its name as the player knows it: "Ada played D. Captures 7 stones."
    [[nodiscard]] static QString played(const MoveSummary& move, const Rules& rules, const Players& players,
                                        const QString& name);
    /// The same of a game's last move, while its stones are still on their way: "Ada played D."
    [[nodiscard]] static QString begun(const Game& game, const Players& players);
    /// The choices that a move makes besides its pit, such as "Sows clockwise."
    [[nodiscard]] static QStringList course(const MoveSummary& move, const Rules& rules);
    /// Of those, what it does with Bao's house.
    [[nodiscard]] static QStringList house(const MoveSummary& move);
    /// What two moves that were sown at the same time came to.
    [[nodiscard]] static QStringList afterSowingTogether(const MoveSummary& move, const Rules& rules,
                                                         const Players& players);
    /// The rarer things that a move did, which a player might take for a fault unless told.
    [[nodiscard]] static QStringList surprises(const MoveSummary& move, const Rules& rules,
                                               const Players& players);
    /// The mover's duty to feed, or a right that is easily missed; empty when there is none.
    [[nodiscard]] static QString duty(const Game& game, const Players& players);
    [[nodiscard]] static QString ending(const Event& ended, const Rules& rules, const Players& players);
    /// A word or two to show on the board as `event` happens; empty for plain sowing.
    [[nodiscard]] static QString callout(const Event& event);

private:
    [[nodiscard]] static QStringList gains(const MoveSummary& move, const Rules& rules);
    [[nodiscard]] static QString lastStone(const MoveSummary& move, const Game& game);
    [[nodiscard]] static QString markCallout(Mark mark);
};

} // namespace sowstone
