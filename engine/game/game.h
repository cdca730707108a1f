#pragma once

#include "engine/game/outcome.h"
#include "engine/rules/notation.h"
#include "engine/rules/play.h"

#include <span>
#include <vector>

namespace sowstone {

/// A whole game, with all its rounds: it checks moves, sees repetitions, and undoes and redoes without limit.
class Game {
public:
    /// From the usual start, South first.
    explicit Game(const Rules& rules = {}) : Game(rules, rules.start()) {}
    /// `start` must be a position of those rules. If it meets an end condition the game is over.
    Game(const Rules& rules, const Position& start);

    [[nodiscard]] const Rules& rules() const { return m_rules; }
    /// The start as it was given, before any sweep or pass.
    [[nodiscard]] const Position& start() const { return m_start; }
    [[nodiscard]] bool hasUsualStart() const { return m_start == m_rules.start(m_start.toMove()); }
    [[nodiscard]] const Position& position() const { return m_positions[m_ply]; }
    [[nodiscard]] bool isOver() const { return position().isOver(); }
    [[nodiscard]] std::vector<Move> legalMoves() const { return sowstone::legalMoves(m_rules, position()); }

    /// How many moves lead to the present position.
    [[nodiscard]] std::size_t ply() const { return m_ply; }
    /// The moves that lead to the present position.
    [[nodiscard]] std::span<const Move> moves() const { return line().first(m_ply); }
    /// `moves()`, followed by those that `redo` would bring back.
    [[nodiscard]] std::span<const Move> line() const { return m_line; }
    /// The positions before the present one, oldest first.
    [[nodiscard]] std::span<const Position> earlier() const { return std::span(m_positions).first(m_ply); }
    /// The position after the first `ply` moves of `line()`.
    [[nodiscard]] const Position& positionAt(std::size_t ply) const { return m_positions.at(ply); }
    /// The positions up to and with that one.
    [[nodiscard]] std::span<const Position> through(std::size_t ply) const
    {
        return std::span(m_positions).first(ply + 1);
    }

    /// Plays what `validateMove` makes of a move, and forgets any that were undone. A refused move changes
    /// nothing.
    tl::expected<void, Refusal> play(const Move& move);
    /// The same, but it follows a record past an end by a repetition or by a count such as a majority, which
    /// some programs and players do not heed. The last move then ends nothing.
    tl::expected<void, Refusal> playRecorded(const Move& move);
    /// Plays moves, with `playRecorded` if they are `recorded`, and stops before the first that is refused.
    tl::expected<void, Refusal> playAll(std::span<const Move> all, bool recorded = false);
    tl::expected<void, Refusal> playAll(std::span<const WrittenMove> all, bool recorded = false);
    /// The position from which `playRecorded` goes on.
    [[nodiscard]] Position unended() const;

    [[nodiscard]] bool canUndo() const { return m_ply > 0; }
    [[nodiscard]] bool canRedo() const { return m_ply < m_line.size(); }
    /// These return false, and change nothing, where `line()` does not reach.
    bool undo() { return canUndo() && goTo(m_ply - 1); }
    bool redo() { return goTo(m_ply + 1); }
    bool goTo(std::size_t ply);
    /// The game after `ply` moves of `line()`, with none to redo.
    [[nodiscard]] Game upTo(std::size_t ply) const;

    /// What a move would do, without playing it.
    [[nodiscard]] tl::expected<Events, Refusal> preview(const Move& move) const;
    /// What the move `line()[index]` did.
    [[nodiscard]] Events eventsOf(std::size_t index) const;
    /// The `Ended` event of a finished game, unless it was finished before its start.
    [[nodiscard]] std::optional<Event> ending() const;
    /// That of the board, once the game is over.
    [[nodiscard]] std::optional<Outcome> outcome() const;

private:
    /// Goes to `ply`, or as near as can be, and forgets the moves after it.
    void cutAt(std::size_t ply);

    Rules m_rules;
    Position m_start;
    std::vector<Position> m_positions; // one more than m_line
    std::vector<Move> m_line;
    std::size_t m_ply = 0;
};

} // namespace sowstone
