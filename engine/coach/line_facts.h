#pragma once

#include "engine/game/game.h"

namespace sowstone {

/// What a line of play brings each side, turn by turn. A turn is one side's run of moves.
class LineFacts {
public:
    /// What one side has come by.
    struct Takings {
        int captured = 0;
        int leftovers = 0; ///< at the end of the game
        int banked = 0;    ///< in any other way, such as by sowing into its store
        int extraTurns = 0;
        int claims = 0; ///< tuzdyks too
        bool houseLost = false;

        [[nodiscard]] int stones() const { return captured + leftovers + banked; }
    };
    struct Capture {
        int stones = 0;
        std::size_t turn = 0; ///< from 1
        std::size_t move = 0; ///< of the line, likewise
        bool laps = false;    ///< the pile that was lifted went all round the board
    };

    /// `line` is legal from the present position of `game`, and goes no further than the end of a round.
    LineFacts(const Game& game, std::span<const Move> line);

    [[nodiscard]] std::size_t turns() const { return m_turns.size(); }
    /// After so many turns, from 1. Beyond the line's end, nothing changes.
    [[nodiscard]] const Takings& takings(Side side, std::size_t turns) const;
    [[nodiscard]] int lead(Side side, std::size_t turns) const;
    [[nodiscard]] std::vector<Capture> captures(Side side, std::size_t turns) const;
    [[nodiscard]] std::vector<Move> moves(std::size_t turns) const;

    /// Whether it reaches the end of the round, and who has then lost it because their row ran out, if that is
    /// why.
    [[nodiscard]] bool ends() const { return m_ends; }
    [[nodiscard]] bool endsWithin(std::size_t turns) const { return m_ends && m_turns.size() <= turns; }
    [[nodiscard]] std::optional<Side> starved() const { return m_starved; }
    /// How many moves in a row `side` could make after so many turns, without sowing outside its own row.
    [[nodiscard]] int reserve(Side side, std::size_t turns) const;

private:
    struct Turn {
        std::array<Takings, 2> takings{};
        std::size_t moves = 0; ///< of the line, up to its end
        Position after{};
    };

    void add(const Game& game, std::size_t index);
    [[nodiscard]] const Turn& turn(std::size_t number) const;

    Rules m_rules;
    std::vector<Move> m_line;
    std::vector<Turn> m_turns;
    std::array<std::vector<Capture>, 2> m_captures;
    bool m_ends = false;
    std::optional<Side> m_starved;
};

} // namespace sowstone
