#include "engine/variants/starts.h"

#include "engine/search/random.h"

#include <algorithm>

namespace sowstone {

bool hasRandomStart(const Variant& variant)
{
    return variant.game() == "kalah" || variant.game() == "avalanche";
}

State randomStart(const Variant& variant, std::uint64_t seed)
{
    const State usual = variant.start();
    const int pits = variant.base.pits;
    if (pits == 1 || variant.base.stones == 1) {
        return usual;
    }
    detail::Random random(seed);
    State start = usual;
    while (start == usual) {
        std::vector row(pits, 1);
        for (int left = pits * (variant.base.stones - 1); left > 0; --left) {
            ++row[random.below(pits)];
        }
        for (int index = 0; index < pits; ++index) {
            start.set(Place::pit(Side::South, index), row[index]);
            start.set(Place::pit(Side::North, index), row[index]);
        }
    }
    return start;
}

int largestHeadStart(const Variant& variant)
{
    const State start = variant.start();
    return (variant.countsStones() ? start.stonesInRow(Side::South) : start.tally(Side::South)) / 2;
}

State withHeadStart(State start, Side side, int stones)
{
    std::vector<Place> sources = start.shape.pitsOf(opponent(side));
    if (start.shape.plan == Shape::Plan::Houses) {
        sources = {Place::store(opponent(side))};
    }
    for (int given = 0; given < stones; ++given) {
        const Place fullest = std::ranges::max(sources, {}, [&start](Place place) { return start[place]; });
        if (start[fullest] == 0) {
            break;
        }
        start.add(fullest, -1);
        // Two at a time, since a single stone is never lifted from a back row.
        start.add(start.shape.hasFourRows() ? Place::backPit(side, (given / 2) % Place::backPits)
                                            : Place::store(side),
                  1);
    }
    return start;
}

} // namespace sowstone
