#include "engine/learn/puzzle.h"

#include "engine/game/move_summary.h"
#include "engine/rules/house_rules.h"
#include "engine/rules/notation.h"
#include "engine/rules/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>

namespace sowstone {
namespace {

constexpr std::array<std::string_view, 7> goalNames{"capture", "gather", "extra-turns", "tuzdyk",
                                                    "claim",   "win",    "improve"};

std::optional<Goal> goalNamed(std::string_view name)
{
    const auto* found = std::ranges::find(goalNames, name);
    return found == goalNames.end() ? std::nullopt
                                    : std::optional(static_cast<Goal>(found - goalNames.begin()));
}

int tallyOf(const Puzzle& puzzle, const MoveSummary& move, int storeGain)
{
    switch (puzzle.goal) {
    case Goal::Capture:
        return move.captured;
    case Goal::Gather:
        return storeGain;
    case Goal::ExtraTurns:
        return move.extraTurn ? 1 : 0;
    case Goal::Tuzdyk:
        return move.tuzdyk ? 1 : 0;
    case Goal::Claim:
        return static_cast<int>(move.claimed.size());
    case Goal::Win:
    case Goal::Improve:
        break;
    }
    return std::ranges::count(puzzle.answers, move.move) != 0 ? puzzle.target : 0;
}

} // namespace

std::string_view nameOf(Goal goal)
{
    return goalNames.at(static_cast<std::size_t>(goal));
}

std::string toString(const Puzzle& puzzle)
{
    std::string answers = toString(puzzle.answers);
    std::ranges::replace(answers, ' ', ',');
    return fmt::format("{} {} {} {} {} {} {}", toString(puzzle.rules), puzzle.rating, toString(puzzle.position),
                       nameOf(puzzle.goal), puzzle.target, puzzle.turns, answers.empty() ? "-" : answers);
}

std::optional<Puzzle> parsePuzzle(std::string_view line)
{
    const auto words = splitWords(line);
    if (words.size() != 7) {
        return std::nullopt;
    }
    const auto rules = parseRules(words[0]);
    if (!rules) {
        return std::nullopt;
    }
    const auto rating = parseCount(words[1]);
    const auto position = parsePosition(words[2], *rules);
    const auto goal = goalNamed(words[3]);
    const auto target = parseCount(words[4]);
    const auto turns = parseCount(words[5]);
    std::string written(words[6] == "-" ? "" : words[6]);
    std::ranges::replace(written, ',', ' ');
    const auto answers = parseMoves(written, *rules);
    if (!rating || !position || !goal || !target || !turns || !answers) {
        return std::nullopt;
    }
    Puzzle puzzle{.rules = *rules,
                  .position = *position,
                  .goal = *goal,
                  .target = *target,
                  .turns = *turns,
                  .rating = *rating};
    for (const WrittenMove& answer : *answers) {
        puzzle.answers.push_back(validateMove(*rules, *position, answer.in(*position)).value_or(answer.move));
    }
    return puzzle;
}

std::string keyOf(const Puzzle& puzzle)
{
    return fmt::format("{} {} {}", toString(puzzle.rules), toString(puzzle.position), nameOf(puzzle.goal));
}

std::vector<Move> solutionOf(const Puzzle& puzzle)
{
    std::vector<Move> line;
    for (Attempt attempt(puzzle); attempt.verdict() == Attempt::Verdict::Open; attempt.play(line.back())) {
        line.push_back(attempt.bestMove());
    }
    return line;
}

std::size_t puzzleOfDay(std::int64_t day, std::span<const Puzzle> puzzles, int rating)
{
    constexpr std::size_t prime = 7907; // a stride that mixes the kinds
    const std::size_t count = (puzzles.size() + 2) / 3;
    const auto nearest = static_cast<std::size_t>(
        std::ranges::lower_bound(puzzles, rating, {}, &Puzzle::rating) - puzzles.begin());
    const std::size_t first = std::min(nearest - std::min(nearest, count / 2), puzzles.size() - count);
    return first + (static_cast<std::size_t>(day) * prime % count);
}

Attempt::Attempt(const Puzzle& puzzle)
    : m_puzzle(puzzle), m_position(puzzle.position), m_turnsLeft(puzzle.turns)
{
}

int Attempt::reach() const
{
    if (turnsLeft() == 0) {
        return m_tally;
    }
    int best = learnerToMove() ? 0 : std::numeric_limits<int>::max();
    for (const Move& move : legalMoves(m_puzzle.rules, m_position)) {
        const int reached = after(move).reach();
        best = learnerToMove() ? std::max(best, reached) : std::min(best, reached);
    }
    return best;
}

Attempt::Verdict Attempt::verdict() const
{
    if (m_tally >= m_puzzle.target) {
        return Verdict::Solved;
    }
    return reach() >= m_puzzle.target ? Verdict::Open : Verdict::Failed;
}

std::vector<Move> Attempt::rightMoves() const
{
    std::vector<Move> right = legalMoves(m_puzzle.rules, m_position);
    std::erase_if(right, [this](const Move& move) { return after(move).verdict() == Verdict::Failed; });
    return right;
}

Move Attempt::bestMove() const
{
    // Among equals the learner hurries and the opponent delays, and then each takes what it can get now.
    const auto merit = [this, sign = learnerToMove() ? 1 : -1](const Move& move) {
        const Attempt next = after(move);
        Attempt hurried = next;
        hurried.m_turnsLeft = std::max(next.m_turnsLeft - 1, 0);
        return std::tuple(sign * next.reach(), sign * hurried.reach(), next.m_position.tally(move.side()));
    };
    const std::vector<Move> moves = legalMoves(m_puzzle.rules, m_position);
    return *std::ranges::max_element(moves, {}, merit);
}

Events Attempt::play(const Move& move)
{
    const bool byLearner = learnerToMove();
    const Position before = m_position;
    Events events;
    m_position = sowstone::play(m_puzzle.rules, before, move, &events);
    if (byLearner) {
        const MoveSummary done = summaryOf(m_puzzle.rules, before, move, events);
        m_tally += tallyOf(m_puzzle, done, m_position.store(move.side()) - before.store(move.side()));
        m_turnsLeft -= done.extraTurn && !m_puzzle.isAnswered() ? 0 : 1;
    }
    return events;
}

Attempt Attempt::after(const Move& move) const
{
    Attempt next = *this;
    next.play(move);
    return next;
}

} // namespace sowstone
