#pragma once

#include "app/model/stored_game.h"

namespace sowstone::network {

/// All that two machines must agree on before a game's first move, in the notation.
struct Setup {
    QString rules{};
    QString start{};
    QString clock{}; ///< empty for none
    Side hostSide = Side::South;

    /// That of a game with a remote player, at the machine that `hosts` or at the other.
    [[nodiscard]] static Setup of(const StoredGame& stored, bool hosts);
    /// A new game. Nothing if this version lacks its rules, or it makes no sense.
    [[nodiscard]] std::optional<StoredGame> game(const Player& host, const Player& guest) const;

    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace sowstone::network
