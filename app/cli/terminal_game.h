#pragma once

#include "app/storage/library.h"

namespace sowstone::cli {

/// A game played at the prompt. Each function that asks returns nothing, or just returns, at the end of input.
class TerminalGame {
    Q_DECLARE_TR_FUNCTIONS(TerminalGame)

public:
    [[nodiscard]] static std::optional<Rules> askRules();
    /// `other` is the opponent, if that is known.
    [[nodiscard]] static std::optional<Player> askPlayer(Side side, const std::optional<Player>& other);

    TerminalGame(const Rules& rules, const Players& players, std::uint64_t seed);

    void play();

private:
    [[nodiscard]] std::optional<Cell> askMove() const;
    [[nodiscard]] QString nameOf(Cell pit) const;

    Library m_library;
    StoredGame m_stored;
    Players m_players;
    std::uint64_t m_seed;
};

} // namespace sowstone::cli
