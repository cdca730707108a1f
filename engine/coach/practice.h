#pragma once
// What training needs of the engine: a verdict on a guess, and endings that are won.

#include "engine/coach/review.h"

namespace sowstone {

/// Whether `side` is to move, alone, and has more than one move.
[[nodiscard]] bool hasChoice(Side side, const Rules& rules, const Position& position);

/// Here and below, `values` are those of every legal move in the present position, the best first.
[[nodiscard]] Judgement judgementOf(const Game& game, std::span<const MoveValue> values, const Move& move);

inline constexpr int pointsPerGuess = 10;
/// All the points for a move as good as the one that was `played`. Any other has one less, and loses a further
/// one for each thirtieth of the winning chances by which it falls short of that move.
[[nodiscard]] int pointsFor(const Game& game, std::span<const MoveValue> values, const Move& guess,
                            const Move& played);

/// Whether the move is proven to win against any defence.
[[nodiscard]] bool winsSurely(const MoveValue& value, const Rules& rules);
/// The value of one legal move. A search of them all proves no more than one forced win, and leaves the others
/// open.
[[nodiscard]] MoveValue closerLook(Analyst& analyst, const Game& game, const Move& move,
                                   const std::stop_token& stop = {});

/// A position from a random game, in which the side to move has a proven win, a move that throws it away, and
/// at least three turns to play. It is as far from the end as a short search can prove. Some rules have none.
[[nodiscard]] std::optional<Game> wonEnding(Analyst& analyst, const Rules& rules, std::uint64_t seed,
                                            const std::stop_token& stop = {});

} // namespace sowstone
