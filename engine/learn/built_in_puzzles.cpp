#include "engine/learn/puzzle.h"

namespace sowstone {

const std::vector<Puzzle>& builtInPuzzles()
{
    static const std::vector<Puzzle> puzzles = [] {
        const std::initializer_list<std::string_view> lines{
#include "puzzle_lines.inc"
        };
        std::vector<Puzzle> parsed;
        for (const std::string_view line : lines) {
            parsed.push_back(parsePuzzle(line).value());
        }
        return parsed;
    }();
    return puzzles;
}

} // namespace sowstone
