#pragma once

#include "engine/rules/play.h"

#include <tl/expected.hpp>

#include <optional>
#include <span>
#include <vector>

namespace sowstone {

/// A game with its history: it checks moves, sees repetitions, and undoes and redoes without limit.
class Game {
public:
    /// From the usual start, South first.
    explicit Game(const Rules& rules = games().front());
    /// `start` must have the rules' number of pits. If it meets an end condition the game is over.
    Game(const Rules& rules, const Position& start);

    [[nodiscard]] const Rules& rules() const { return m_rules; }
    /// The start as it was given, before any sweep or pass.
    [[nodiscard]] const Position& start() const { return m_start; }
    [[nodiscard]] const Position& position() const { return m_positions[m_ply]; }
    [[nodiscard]] bool isOver() const { return position().isOver(); }
    [[nodiscard]] CellSet legalMoves() const { return sowstone::legalMoves(m_rules, position()); }

    /// How many moves lead to the present position.
    [[nodiscard]] std::size_t ply() const { return m_ply; }
    /// The moves that lead to the present position.
    [[nodiscard]] std::span<const Cell> moves() const { return line().first(m_ply); }
    /// `moves()`, followed by those that `redo` would bring back.
    [[nodiscard]] std::span<const Cell> line() const { return m_line; }
    /// The positions before the present one, oldest first.
    [[nodiscard]] std::span<const Position> earlier() const { return std::span(m_positions).first(m_ply); }
    /// The position after the first `ply` moves of `line()`.
    [[nodiscard]] const Position& positionAt(std::size_t ply) const { return m_positions.at(ply); }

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

    [[nodiscard]] bool canUndo() const { return m_ply > 0; }
    [[nodiscard]] bool canRedo() const { return m_ply < m_line.size(); }
    /// These return false, and change nothing, where `line()` does not reach.
    bool undo() { return canUndo() && goTo(m_ply - 1); }
    bool redo() { return goTo(m_ply + 1); }
    bool goTo(std::size_t ply);
    /// The game after `ply` moves of `line()`, with none to redo.
    [[nodiscard]] Game upTo(std::size_t ply) const;

private:
    [[nodiscard]] Events eventsFrom(std::size_t ply, Cell pit) const;
    [[nodiscard]] bool repeatsAfter(std::size_t ply, const Position& next) const;

    Rules m_rules;
    Position m_start;
    std::vector<Position> m_positions; // one more than m_line
    std::vector<Cell> m_line;
    std::size_t m_ply = 0;
};

} // namespace sowstone
