#pragma once

#include "app/support/player.h"
#include "engine/game/outcome.h"

#include <chrono>

namespace sowstone {

/// What players and the computer's levels are called.
class PlayerWords {
    Q_DECLARE_TR_FUNCTIONS(PlayerWords)

public:
    /// For the command line, where the computer is "Computer" and not one of its characters.
    static void dropCharacters();

    /// In a list of players: "Kiko (level 3)".
    [[nodiscard]] static QString listed(const Cpu& cpu);
    /// "Level 3", "Rating 1420", "Looks 4 moves ahead" or "Random moves".
    [[nodiscard]] static QString strength(const Cpu& cpu);

    [[nodiscard]] static QString sideName(Side side);
    /// The name that a person is given who types none.
    [[nodiscard]] static QString defaultName(Side side);
    /// A person's name, or a character's. Where that would not tell the two apart, the side does.
    [[nodiscard]] static QString name(const Players& players, Side side);

    /// The two sides of a new game, as `Player::parse` reads them. A person without a name gets the default.
    [[nodiscard]] static tl::expected<Players, QString> readPlayers(const QString& south, const QString& north);

    /// A clock's reading: "4:58", "1:02:00", or with tenths in the last seconds.
    [[nodiscard]] static QString time(std::chrono::milliseconds left);
    /// A time control such as `15+10`, to stand among words.
    [[nodiscard]] static QString clock(const QString& control);

    /// "Ada wins" or "Draw".
    [[nodiscard]] static QString result(const Players& players, const Outcome& outcome);
    /// Why a game ended, as a sentence; empty if the board shows it.
    [[nodiscard]] static QString reason(const Players& players, const Outcome& outcome);
    /// The result and the score, as a sentence.
    [[nodiscard]] static QString gameOver(const Players& players, const Outcome& outcome);
    [[nodiscard]] static QString score(int southStore, int northStore);
    /// The stones if they were counted, and otherwise the points.
    [[nodiscard]] static QString points(const Outcome& outcome, Side side);
    [[nodiscard]] static QString score(const Outcome& outcome);
};

} // namespace sowstone
