#pragma once

// The notation of Toguz players, and of PlayOK: the lifted and the landing pit, each numbered within its row.
// `76(10)` captures, for a store of 10, and `13X` claims a tuzdyk. Oware and Bestemshe are written so too.
#include "engine/game/game.h"

#include <string>
#include <string_view>

namespace sowstone::ogn {

/// A move with the pit where its last stone is said to land. Digits do not give that pit's row.
struct LandingMove {
    Cell pit;
    int landingIndex;
    std::optional<Side> landingSide{};

    /// `pit` must be a legal move.
    [[nodiscard]] bool landsAsSaid(const Game& game) const;
};

/// The pit where the last stone of a legal move lands.
[[nodiscard]] Cell landingOf(const Rules& rules, const Position& position, Cell pit);

/// Whether every move ends in a pit, as this notation needs.
[[nodiscard]] bool landsInPits(const Rules& rules);
/// Whether the players of this game write digits, and not letters.
[[nodiscard]] bool isWrittenInDigits(const Rules& rules);

/// The length of the digits that `text` begins with, and of the store and the tuzdyk mark after them.
[[nodiscard]] std::size_t digitMoveLength(std::string_view text);
/// The length of the `(10)` that `text` begins with, or 0.
[[nodiscard]] std::size_t storeLength(std::string_view text);

[[nodiscard]] std::optional<LandingMove> readDigitMove(std::string_view text, Side mover);
/// The move `game.line()[index]`. With `withStore`, a capture is followed by the store.
[[nodiscard]] std::string digitMoveText(const Game& game, std::size_t index, bool withStore);

} // namespace sowstone::ogn
