#include "engine/rules/perft.h"

#include "engine/rules/play.h"

#include <vector>

namespace sowstone {
namespace {

std::uint64_t countFrom(const Rules& rules, const Position& position, int depth, std::vector<Position>& line)
{
    if (depth <= 0) {
        return 1;
    }
    if (repeats(rules, position, line)) {
        return 0;
    }
    line.push_back(position);
    std::uint64_t count = 0;
    for (const Cell pit : legalMoves(rules, position)) {
        count += countFrom(rules, play(rules, position, pit), depth - 1, line);
    }
    line.pop_back();
    return count;
}

} // namespace

std::uint64_t perft(const Rules& rules, const Position& position, int depth)
{
    std::vector<Position> line;
    return countFrom(rules, settled(rules, position), depth, line);
}

} // namespace sowstone
