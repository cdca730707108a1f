#include "engine/rules/shape.h"

namespace sowstone {

bool Shape::contains(Cell cell) const
{
    if (cell.isBack()) {
        return hasFourRows() && cell.index() < pits;
    }
    return cell.isStore() ? ends != Ends::Nothing : cell.index() < rowLength();
}

Shape::Kind Shape::kindOf(Cell cell) const
{
    if (cell.isStore()) {
        return hasStores() ? Kind::Store : Kind::Hand;
    }
    if (hasHouses && !cell.isBack() && cell.index() == houseIndex) {
        return Kind::House;
    }
    return cell.index() < pits ? Kind::Pit : Kind::Square;
}

std::vector<Cell> Shape::pitsOf(Side side) const
{
    std::vector<Cell> all(hasFourRows() ? 2 * pits : pits);
    for (int index = 0; index < std::ssize(all); ++index) {
        all[index] = index < pits ? Cell::pit(side, index) : Cell::backPit(side, index - pits);
    }
    return all;
}

std::vector<Cell> Shape::cells() const
{
    std::vector<Cell> all;
    for (const Side side : {Side::South, Side::North}) {
        const std::vector<Cell> own = pitsOf(side);
        all.insert(all.end(), own.begin(), own.end());
        if (hasSquares) {
            all.push_back(Cell::pit(side, pits));
        }
        if (ends != Ends::Nothing) {
            all.push_back(Cell::store(side));
        }
    }
    return all;
}

} // namespace sowstone
