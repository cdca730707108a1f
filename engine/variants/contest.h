#pragma once
// Not part of the stable interface.

#include "engine/game/game.h"
#include "engine/game/outcome.h"
#include "engine/variants/moves.h"

namespace sowstone {

/// A whole game of any variant, with all its rounds or sets: what `Game` is to the first family.
class Contest : public detail::History<State, Move> {
public:
    /// From the usual start, South first.
    explicit Contest(const Variant& variant = {});
    /// `start` must be a state of that variant. If it meets an end condition the game is over.
    Contest(const Variant& variant, const State& start);
    Contest(const Game& game);

    [[nodiscard]] const Variant& rules() const { return m_variant; }
    [[nodiscard]] std::vector<Move> legalMoves() const { return sowstone::legalMoves(m_variant, position()); }
    [[nodiscard]] bool hasUsualStart() const { return start() == m_variant.start(start().toMove()); }

    /// Plays what `checked` makes of a move, and forgets any that were undone. A refused move changes nothing.
    tl::expected<void, Obstacle> play(const Move& move);
    /// The same, but it follows a record past an end as `Game::playRecorded` does.
    tl::expected<void, Obstacle> playRecorded(const Move& move);
    /// Plays moves, with `playRecorded` if they are `recorded`, and stops before the first that is refused.
    tl::expected<void, Obstacle> playAll(std::span<const Move> all, bool recorded = false);

    /// What a move would do, without playing it.
    [[nodiscard]] tl::expected<Steps, Obstacle> preview(const Move& move) const;
    /// What the move `line()[index]` did.
    [[nodiscard]] Steps stepsOf(std::size_t index) const;
    /// The `Ended` step of a finished game, unless it was finished before its start.
    [[nodiscard]] std::optional<Step> ending() const;
    /// That of the board, once the game is over.
    [[nodiscard]] std::optional<Outcome> outcome() const;

    /// The game after `ply` moves of `line()`, with none to redo.
    [[nodiscard]] Contest upTo(std::size_t ply) const;
    /// The present round up to the present position, since any swap. The variant must be of the first family.
    [[nodiscard]] Game round() const;

private:
    Variant m_variant;
};

/// How many sequences of `depth` moves there are from a state.
[[nodiscard]] std::uint64_t perft(const Variant& variant, const State& state, int depth);

} // namespace sowstone
