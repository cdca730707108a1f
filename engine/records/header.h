#pragma once

#include "engine/game/record_reader.h"
#include "engine/records/digit_moves.h"
#include "engine/records/lexer.h"

namespace sowstone::ogn {

/// What the tags of a game, and the form of its first move, say of it.
struct Header {
    Game game{};
    std::vector<sowstone::Tag> tags{};
    bool rulesAssumed = false;
    bool inDigits = false;
    std::optional<RecordError> error{}; ///< the game cannot be opened
};

[[nodiscard]] Script scriptOf(const Rules& rules);
/// That of the game that the tags name, or else of `assumed`.
[[nodiscard]] Script scriptOf(const std::vector<Token>& tags, const Rules& assumed);

/// `moves` is at the first token after `tags`.
[[nodiscard]] Header readHeader(const std::vector<Token>& tags, Lexer moves, const Rules& assumed);

/// The move that a `Digits` or `Squares` token names in the present position of `game`.
[[nodiscard]] std::optional<LandingMove> landingMoveOf(const Token& token, const Game& game);

} // namespace sowstone::ogn
