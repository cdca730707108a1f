#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace sowstone::detail {

/// The moves of a game and the positions between them, with undo and redo. It knows no rules.
template<class Board, class Move>
class History {
public:
    /// The start as it was given, before any sweep or pass.
    [[nodiscard]] const Board& start() const { return m_start; }
    [[nodiscard]] const Board& position() const { return m_positions[m_ply]; }
    [[nodiscard]] bool isOver() const { return position().isOver(); }

    /// How many moves lead to the present position.
    [[nodiscard]] std::size_t ply() const { return m_ply; }
    /// The moves that lead to the present position.
    [[nodiscard]] std::span<const Move> moves() const { return line().first(m_ply); }
    /// `moves()`, followed by those that `redo` would bring back.
    [[nodiscard]] std::span<const Move> line() const { return m_line; }
    /// The positions before the present one, oldest first.
    [[nodiscard]] std::span<const Board> earlier() const { return std::span(m_positions).first(m_ply); }
    /// The position after the first `ply` moves of `line()`.
    [[nodiscard]] const Board& positionAt(std::size_t ply) const { return m_positions.at(ply); }
    /// The positions up to and with that one.
    [[nodiscard]] std::span<const Board> through(std::size_t ply) const
    {
        return std::span(m_positions).first(ply + 1);
    }

    [[nodiscard]] bool canUndo() const { return m_ply > 0; }
    [[nodiscard]] bool canRedo() const { return m_ply < m_line.size(); }
    /// These return false, and change nothing, where `line()` does not reach.
    bool undo() { return canUndo() && goTo(m_ply - 1); }
    bool redo() { return goTo(m_ply + 1); }
    bool goTo(std::size_t ply)
    {
        m_ply = ply > m_line.size() ? m_ply : ply;
        return m_ply == ply;
    }

protected:
    History(const Board& start, const Board& settled) : m_start(start), m_positions{settled} {}

    /// Goes to `ply`, or as near as can be, and forgets the moves after it.
    void cutAt(std::size_t ply)
    {
        m_ply = std::min(ply, m_line.size());
        m_line.resize(m_ply);
        m_positions.resize(m_ply + 1);
    }

    void append(Move move, Board next)
    {
        cutAt(m_ply);
        m_line.push_back(move);
        m_positions.push_back(next);
        ++m_ply;
    }

    void replacePosition(const Board& other) { m_positions[m_ply] = other; }

private:
    Board m_start;
    std::vector<Board> m_positions; // one more than m_line
    std::vector<Move> m_line;
    std::size_t m_ply = 0;
};

} // namespace sowstone::detail
