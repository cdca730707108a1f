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

constexpr std::array<std::string_view, 6> goalNames{"capture", "gather", "extra-turns",
                                                    "tuzdyk",  "win",    "improve"};
constexpr std::array<std::string_view, 3> gradeNames{"easy", "medium", "hard"};

template<class Enum>
std::optional<Enum> named(std::span<const std::string_view> names, std::string_view name)
{
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

std::string_view nameOf(Goal goal)
{
    return goalNames.at(static_cast<std::size_t>(goal));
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
    case Goal::Win:
    case Goal::Improve:
        break;
    }
    return puzzle.answers.contains(move.pit) ? puzzle.target : 0;
}

} // namespace

std::string toString(const Puzzle& puzzle)
{
    const std::vector<Cell> answers(puzzle.answers.begin(), CellSet::end());
    return fmt::format("{} {} {} {} {} {} {}", toString(puzzle.rules),
                       gradeNames.at(static_cast<std::size_t>(puzzle.grade)), toString(puzzle.position),
                       nameOf(puzzle.goal), puzzle.target, puzzle.turns,
                       answers.empty() ? "-" : toString(answers));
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
    const auto grade = named<Grade>(gradeNames, words[1]);
    const auto position = parsePosition(words[2], *rules);
    const auto goal = named<Goal>(goalNames, words[3]);
    const auto target = parseCount(words[4]);
    const auto turns = parseCount(words[5]);
    const auto answers = parseMoves(words[6] == "-" ? "" : words[6], rules->pits);
    if (!grade || !position || !goal || !target || !turns || !answers) {
        return std::nullopt;
    }
    Puzzle puzzle{.rules = *rules,
                  .position = *position,
                  .goal = *goal,
                  .target = *target,
                  .turns = *turns,
                  .grade = *grade};
    for (const Cell pit : *answers) {
        puzzle.answers = puzzle.answers.with(pit);
    }
    return puzzle;
}

std::string keyOf(const Puzzle& puzzle)
{
    return fmt::format("{} {} {}", toString(puzzle.rules), toString(puzzle.position), nameOf(puzzle.goal));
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
    for (const Cell pit : legalMoves(m_puzzle.rules, m_position)) {
        const int reached = after(pit).reach();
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

CellSet Attempt::rightMoves() const
{
    CellSet right;
    for (const Cell pit : legalMoves(m_puzzle.rules, m_position)) {
        right = after(pit).verdict() == Verdict::Failed ? right : right.with(pit);
    }
    return right;
}

Cell Attempt::bestMove() const
{
    // Among equals the learner hurries and the opponent delays, and then each takes what it can get now.
    const auto merit = [this, sign = learnerToMove() ? 1 : -1](Cell pit) {
        const Attempt next = after(pit);
        Attempt hurried = next;
        hurried.m_turnsLeft = std::max(next.m_turnsLeft - 1, 0);
        return std::tuple(sign * next.reach(), sign * hurried.reach(), next.m_position.store(pit.side()));
    };
    const CellSet moves = legalMoves(m_puzzle.rules, m_position);
    return *std::ranges::max_element(moves, {}, merit);
}

Events Attempt::play(Cell pit)
{
    const bool byLearner = learnerToMove();
    const int storeBefore = m_position.store(pit.side());
    Events events;
    m_position = sowstone::play(m_puzzle.rules, m_position, pit, events);
    if (byLearner) {
        const MoveSummary move = summarize(events);
        m_tally += tallyOf(m_puzzle, move, m_position.store(pit.side()) - storeBefore);
        m_turnsLeft -= move.extraTurn && !m_puzzle.isAnswered() ? 0 : 1;
    }
    return events;
}

Attempt Attempt::after(Cell pit) const
{
    Attempt next = *this;
    next.play(pit);
    return next;
}

} // namespace sowstone
