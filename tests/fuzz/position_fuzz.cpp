// The input is a line of rules and a position. It is also tried as a puzzle, which holds both.

#include "engine/learn/puzzle.h"
#include "engine/rules/house_rules.h"
#include "engine/rules/notation.h"
#include "tests/fuzz/fuzz_target.h"

void sowstone::fuzz::tryInput(std::string_view input)
{
    if (const auto puzzle = parsePuzzle(input)) {
        require(parsePuzzle(toString(*puzzle)) == puzzle, "a puzzle is read back as it was written");
    }

    const Rules rules = parseRules(takeLine(input)).value_or(Rules());
    if (const auto position = parsePosition(input, rules)) {
        require(parsePosition(toString(*position), rules) == *position,
                "a position is read back as it was written");
        require(position->totalStones() <= maxStones, "a position holds its stones");
        requirePlayable(Game(rules, *position));
    }
}
