#include "engine/game/starts.h"

#include "engine/search/random.h"

#include <algorithm>

namespace sowstone {

Position randomStart(const Rules& rules, std::uint64_t seed)
{
    const Position usual = rules.start();
    const std::vector<Cell> south = usual.shape.pitsOf(Side::South);
    const std::vector<Cell> north = usual.shape.pitsOf(Side::North);
    const int pits = static_cast<int>(south.size());
    detail::Random random(seed);
    Position start = usual;
    while (start == usual && pits > 1 && rules.board().stones > 1) {
        std::vector row(pits, 1);
        for (int left = pits * (rules.board().stones - 1); left > 0; --left) {
            ++row[random.below(pits)];
        }
        for (int index = 0; index < pits; ++index) {
            start.set(south[index], row[index]);
            start.set(north[index], row[index]);
        }
    }
    return start;
}

Position withLayout(const Rules& rules, Position position, Side side, Layout layout)
{
    const Position usual = rules.start();
    for (const Cell pit : usual.shape.pitsOf(side)) {
        position.set(pit, layout == Layout::Usual ? usual[pit] : 0);
    }
    const int pits = usual.shape.pits;
    int left = layout == Layout::Usual ? 0 : usual.stonesInRow(side);
    if (layout == Layout::BigPit) {
        position.set(Cell::backPit(side, 0), std::min((left / 2) + 1, left));
        left -= position[Cell::backPit(side, 0)];
    }
    // No column gets stones in both rows, so that the first move captures nothing.
    for (int index = pits - 1; left > 0; --left, index = (index + pits - 1) % pits) {
        const bool isBack = layout == Layout::BigPit || (layout == Layout::Zigzag && index % 2 == 0);
        position.add(isBack ? Cell::backPit(side, index) : Cell::pit(side, index), 1);
    }
    return position;
}

int largestHeadStart(const Rules& rules)
{
    const Position start = rules.start();
    const auto stonesOf = [&start](Side side) { return start.store(side) + start.stonesInRow(side); };
    // To be rid of stones is no handicap where that is the aim.
    return rules.end().goal == EndRules::Goal::GoOut
               ? 0
               : std::min(stonesOf(Side::South), stonesOf(Side::North)) / 2;
}

Position withHeadStart(Position start, Side side, int stones)
{
    std::vector<Cell> sources = start.shape.pitsOf(opponent(side));
    if (start.shape.ends == Shape::Ends::Hands) {
        sources = {Cell::store(opponent(side))};
    }
    for (int given = 0; given < stones; ++given) {
        const Cell fullest = std::ranges::max(sources, {}, [&start](Cell cell) { return start[cell]; });
        if (start[fullest] == 0) {
            break;
        }
        start.add(fullest, -1);
        // Two at a time, since a single stone is never lifted from a back row.
        start.add(start.shape.hasStores() ? Cell::store(side)
                                          : Cell::backPit(side, (given / 2) % start.shape.pits),
                  1);
    }
    return start;
}

int headStartOf(const Rules& rules, const Position& start, Side side)
{
    for (int stones = largestHeadStart(rules); stones > 0; --stones) {
        const Position helped = withHeadStart(rules.start(), side, stones);
        if (std::ranges::all_of(start.shape.cells(), [&](Cell cell) { return start[cell] == helped[cell]; })) {
            return stones;
        }
    }
    return 0;
}

} // namespace sowstone
