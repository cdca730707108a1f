// Prints engine/learn/puzzles.txt, or the lines of the games that it is given. The puzzles that are built in
// stay, since players' progress is kept by them, and new ones fill each game up.

#include "engine/learn/puzzle_finder.h"

#include <fmt/format.h>

#include <algorithm>

int main(int argc, char** argv)
try {
    using namespace sowstone;
    const std::vector<std::string_view> wanted(argv + 1, argv + argc);
    for (const Rules& rules : games()) {
        if (!wanted.empty() && std::ranges::count(wanted, rules.id()) == 0) {
            continue;
        }
        PuzzleSearch search{.wanted = 108, .mostGames = 3000, .known = builtInPuzzles(rules)};
        for (Puzzle& puzzle : search.known) {
            puzzle.rating = ratingOf(puzzle).value();
        }
        for (const Puzzle& puzzle : findPuzzles(rules, search)) {
            fmt::print("{}\n", toString(puzzle));
        }
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
