#pragma once

#include "engine/search/search.h"

namespace sowstone::detail {

/// A few milliseconds' work.
inline constexpr std::uint64_t glanceNodes = 20'000;

/// Its depth is 0 where the moves are the solver's, and their lines are then one move long. It has no moves
/// when the game is over, or when there was neither a search nor a proof.
struct Answer : SearchResult {
    bool fromBook = false;
};
[[nodiscard]] inline bool isInLastRound(const Game& game)
{
    return game.position().round >= game.rules().rounds().count && game.position().carry != Carry::Sets;
}

[[nodiscard]] inline MoveValue withMargin(const Move& move, int margin, bool proven)
{
    return {.move = move, .score = scorePerStone * margin, .proven = proven, .line = {move}};
}

} // namespace sowstone::detail
