#include "engine/variants/state.h"

#include <algorithm>
#include <numeric>

namespace sowstone {

static_assert(std::has_unique_object_representations_v<State>, "it is compared and hashed by its bytes");

State::State(const Position& position) : result(resultOf(position))
{
    setPosition(position);
}

Position State::position() const
{
    Position plain(shape.pits, 0, mover);
    for (const Cell cell : plain.allCells()) {
        plain.set(cell, (*this)[cell]);
        if (mark(cell) == Mark::Tuzdyk) {
            plain.setTuzdyk(cell);
        }
    }
    return plain;
}

void State::setPosition(const Position& position)
{
    shape.pits = static_cast<std::uint8_t>(position.pits());
    mover = position.toMove();
    for (const Cell cell : position.allCells()) {
        set(cell, position[cell]);
    }
    for (const Side side : {Side::South, Side::North}) {
        if (const auto pit = position.tuzdyk(side)) {
            setMark(*pit, Mark::Tuzdyk);
        }
    }
}

void State::setStore(Side side, int stones)
{
    set(Place::store(side), std::max(stones, 0));
    debts[static_cast<std::size_t>(side)] = static_cast<std::uint8_t>(std::max(-stones, 0));
}

int State::tally(Side side) const
{
    int stones = store(side);
    for (int index = 0; shape.hasFourRows() && index < Place::backPits; ++index) {
        stones += (*this)[Place::pit(side, index)] + (*this)[Place::backPit(side, index)];
    }
    return stones;
}

int State::stonesInRow(Side side) const
{
    int stones = 0;
    for (int index = 0; index < shape.pits; ++index) {
        const Place near = Place::pit(side, index);
        const Place far = Place::pit(opponent(side), index);
        stones += (marks[near.id()] == Mark::Won ? 0 : (*this)[near]) +
                  (marks[far.id()] == Mark::Won ? (*this)[far] : 0);
    }
    return stones;
}

int State::stonesInPlay() const
{
    const int mandarins = mandarinWorth == 0 ? 0 : static_cast<int>(std::ranges::count(marks, Mark::Mandarin));
    return std::accumulate(cells.begin(), cells.end(), mandarins * mandarinWorth) -
           (*this)[Place::store(Side::South)] - (*this)[Place::store(Side::North)];
}

std::uint64_t State::hash() const
{
    return detail::hashOfBytes(*this);
}

} // namespace sowstone
