#pragma once

#include "app/support/player.h"
#include "engine/game/outcome.h"

namespace sowstone {

/// The end of a game, as it is told to those who played it.
class ResultWords {
    Q_DECLARE_TR_FUNCTIONS(ResultWords)

public:
    /// "You win!", "Kiko wins this time.", "Ada wins!" or "It's a draw!".
    [[nodiscard]] static QString headline(const Players& players, const Outcome& outcome);
    /// Why play has stopped. These two say "you" to the only person at this machine, as the headline does.
    [[nodiscard]] static QString ending(const Event& ended, const Rules& rules, const Players& players);
    [[nodiscard]] static QString reason(const Players& players, const Outcome& outcome);
    /// Who got the stones that were still on the board, which a player has seen a store leap by. It may be
    /// empty.
    [[nodiscard]] static QString leftovers(const Game& game, const Players& players);
    /// Something true that went well for the side that lost; empty if it had hardly begun.
    [[nodiscard]] static QString consolation(const Game& game, const Outcome& outcome);
    /// Who leads in the games between the two, whose `wins` are by side.
    [[nodiscard]] static QString series(const Players& players, std::array<int, 2> wins);
    /// The same for the sets of a match.
    [[nodiscard]] static QString sets(const Players& players, std::array<int, 2> wins);
};

} // namespace sowstone
