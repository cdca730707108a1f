#include "engine/variants/shape.h"

namespace sowstone {

bool Shape::contains(Place place) const
{
    if (place.isBack()) {
        return hasFourRows() && place.index() < pits;
    }
    return place.isStore() ? plan != Plan::FourRows : place.index() < rowLength();
}

Shape::Kind Shape::kindOf(Place place) const
{
    if (place.isStore()) {
        return hasFourRows() ? Kind::Hand : Kind::Store;
    }
    if (plan == Plan::Houses && !place.isBack() && place.index() == houseIndex) {
        return Kind::House;
    }
    return place.index() < pits ? Kind::Pit : Kind::Square;
}

std::vector<Place> Shape::pitsOf(Side side) const
{
    std::vector<Place> all(hasFourRows() ? 2 * pits : pits);
    for (int index = 0; index < std::ssize(all); ++index) {
        all[index] = index < pits ? Place::pit(side, index) : Place::backPit(side, index - pits);
    }
    return all;
}

std::vector<Place> Shape::places() const
{
    std::vector<Place> all;
    for (const Side side : {Side::South, Side::North}) {
        const std::vector<Place> own = pitsOf(side);
        all.insert(all.end(), own.begin(), own.end());
        if (plan == Plan::Mandarins) {
            all.push_back(Place::pit(side, pits));
        }
        if (contains(Place::store(side))) {
            all.push_back(Place::store(side));
        }
    }
    return all;
}

} // namespace sowstone
