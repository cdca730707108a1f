// The input is a line of rules and a position. It is also tried as a puzzle, which holds both.

#include "engine/learn/puzzle.h"
#include "engine/variants/options.h"
#include "engine/variants/state_text.h"
#include "tests/fuzz/fuzz_target.h"

void sowstone::fuzz::tryInput(std::string_view input)
{
    if (const auto puzzle = parsePuzzle(input)) {
        require(parsePuzzle(toString(*puzzle)) == puzzle, "a puzzle is read back as it was written");
    }

    const Variant rules = parseVariant(takeLine(input)).value_or(Variant());
    if (const auto position = parseState(input, rules)) {
        require(parseState(toString(*position), rules) == *position,
                "a position is read back as it was written");
        require(position->totalStones() <= maxStones, "a position holds its stones");
        requirePlayable(Contest(rules, *position));
    }
}
