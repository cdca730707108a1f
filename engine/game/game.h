#pragma once

#include "engine/game/history.h"
#include "engine/rules/play.h"

#include <tl/expected.hpp>

#include <optional>
#include <span>
#include <vector>

namespace sowstone {

/// A game with its history: it checks moves, sees repetitions, and undoes and redoes without limit.
class Game : public detail::History<Position, Cell> {
public:
    /// From the usual start, South first.
    explicit Game(const Rules& rules = games().front());
    /// `start` must have the rules' number of pits. If it meets an end condition the game is over.
    Game(const Rules& rules, const Position& start);

    [[nodiscard]] const Rules& rules() const { return m_rules; }
    [[nodiscard]] CellSet legalMoves() const { return sowstone::legalMoves(m_rules, position()); }

    /// Plays a move and forgets any that were undone. A refused move changes nothing.
    tl::expected<void, Refusal> play(Cell pit);
    /// The same, but in Oware and Toguz it also follows a record past an end by repetition or by majority,
    /// which some programs and players do not heed: the last move then sweeps nothing.
    tl::expected<void, Refusal> playRecorded(Cell pit);
    /// Plays moves, with `playRecorded` if they are `recorded`, and stops before the first that is refused.
    tl::expected<void, Refusal> playAll(std::span<const Cell> pits, bool recorded = false);
    /// What a move would do, without playing it.
    [[nodiscard]] tl::expected<Events, Refusal> preview(Cell pit) const;
    /// What the move `line()[index]` did.
    [[nodiscard]] Events eventsOf(std::size_t index) const;
    /// The `Ended` event of a finished game.
    [[nodiscard]] std::optional<Event> ending() const;

    /// The game after `ply` moves of `line()`, with none to redo.
    [[nodiscard]] Game upTo(std::size_t ply) const;

private:
    [[nodiscard]] Events eventsFrom(std::size_t ply, Cell pit) const;
    [[nodiscard]] bool repeatsAfter(std::size_t ply, const Position& next) const;

    Rules m_rules;
};

} // namespace sowstone
