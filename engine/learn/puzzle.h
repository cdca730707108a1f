#pragma once

#include "engine/rules/play.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sowstone {

enum class Goal : std::uint8_t {
    Capture,    ///< `target` stones
    Gather,     ///< `target` stones into the store, by any means
    ExtraTurns, ///< `target` of them
    Tuzdyk,
    Claim,   ///< `target` pits
    Win,     ///< play one of `answers`, which wins by `target`
    Improve, ///< play one of `answers`, which is `target` stones better than what was played
};

enum class Grade : std::uint8_t { Easy, Medium, Hard };

/// A task for the side to move, who is called the learner.
struct Puzzle {
    Rules rules;
    Position position;
    Goal goal = Goal::Capture;
    int target = 1;
    int turns = 1; ///< the learner's, against any defence; a turn includes its extra turns
    std::vector<Move> answers{};
    int rating = 0; ///< on the scale of a player's puzzle rating

    [[nodiscard]] Grade grade() const
    {
        return rating <= 1200 ? Grade::Easy : rating <= 1500 ? Grade::Medium : Grade::Hard;
    }
    /// Whether the goal takes a deep search, so that `answers` were worked out beforehand.
    [[nodiscard]] bool isAnswered() const { return goal == Goal::Win || goal == Goal::Improve; }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

[[nodiscard]] std::string_view nameOf(Goal goal);
/// `RULES RATING POSITION GOAL TARGET TURNS ANSWERS`, with `-` for no answers and commas between long ones.
[[nodiscard]] std::string toString(const Puzzle& puzzle);
[[nodiscard]] std::optional<Puzzle> parsePuzzle(std::string_view line);
/// The name under which progress is kept, so it must never change for a puzzle.
[[nodiscard]] std::string keyOf(const Puzzle& puzzle);

/// The best moves of both sides, until the goal is met.
[[nodiscard]] std::vector<Move> solutionOf(const Puzzle& puzzle);

/// Those of puzzles.txt for one of `games()`, the easiest first. They serve house rules that leave its moves as
/// they are, and other rules have none.
[[nodiscard]] std::vector<Puzzle> builtInPuzzles(const Rules& rules);

/// The index of the puzzle for a day, such as a Julian day, among the third of `puzzles` that are nearest to a
/// rating. All of those come before any comes again. There must be some, the easiest first.
[[nodiscard]] std::size_t puzzleOfDay(std::int64_t day, std::span<const Puzzle> puzzles, int rating);

/// A puzzle being played. It judges by trying every line, so whatever meets the goal is right.
/// No puzzle is long enough for a position to repeat.
class Attempt {
public:
    enum class Verdict : std::uint8_t { Open, Solved, Failed };

    explicit Attempt(const Puzzle& puzzle);

    [[nodiscard]] const Puzzle& puzzle() const { return m_puzzle; }
    [[nodiscard]] const Position& position() const { return m_position; }
    [[nodiscard]] bool learnerToMove() const { return m_position.toMove() == m_puzzle.position.toMove(); }
    [[nodiscard]] int turnsLeft() const { return m_position.isOver() ? 0 : m_turnsLeft; }
    /// How much of the target is in hand.
    [[nodiscard]] int tally() const { return m_tally; }
    /// The largest tally that the learner can still make sure of.
    [[nodiscard]] int reach() const;
    /// It has failed as soon as the target is out of reach.
    [[nodiscard]] Verdict verdict() const;

    /// The legal moves that keep the target within reach.
    [[nodiscard]] std::vector<Move> rightMoves() const;
    /// The learner's best move, or the opponent's most stubborn. There must be a turn left.
    [[nodiscard]] Move bestMove() const;

    /// Plays a legal move for the side to move.
    Events play(const Move& move);
    [[nodiscard]] Attempt after(const Move& move) const;

private:
    Puzzle m_puzzle;
    Position m_position;
    int m_turnsLeft;
    int m_tally = 0;
};

} // namespace sowstone
