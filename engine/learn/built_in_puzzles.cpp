#include "engine/learn/puzzle.h"
#include "engine/rules/house_rules.h"

namespace sowstone {
namespace {

constexpr std::string_view puzzleLines[]{
#include "puzzle_lines.inc"
};

/// Whether a position in the middle of a first round means the same under both.
bool sharesPuzzles(const Rules& rules, const Rules& game)
{
    Mechanisms own = rules.mechanisms();
    own.rounds = game.rounds();
    return rules.game() == game.id() && own.ofPlay() == game.mechanisms().ofPlay();
}

} // namespace

std::vector<Puzzle> builtInPuzzles(const Rules& rules)
{
    const Rules* game = rules.isBuiltIn() ? findGame(rules.game()) : nullptr;
    std::vector<Puzzle> puzzles;
    if (game == nullptr || !sharesPuzzles(rules, *game)) {
        return puzzles;
    }
    const std::string start = toString(*game) + ' ';
    for (const std::string_view line : puzzleLines) {
        if (line.starts_with(start)) {
            puzzles.push_back(parsePuzzle(line).value());
        }
    }
    return puzzles;
}

} // namespace sowstone
