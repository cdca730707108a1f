#pragma once
// Not part of the stable interface.

#include "engine/rules/cell.h"

#include <bitset>
#include <initializer_list>

namespace sowstone {

/// Where stones can lie on a board of any game. The first ids are those of `Cell`, and the back rows follow.
class Place {
public:
    static constexpr int backPits = 8;
    static constexpr int count = Cell::count + Cell::perSide + backPits;

    constexpr Place() = default;
    constexpr Place(Cell cell) : m_id(static_cast<std::uint8_t>(cell.id())) {}

    /// On a board of four rows, this is in the front row.
    [[nodiscard]] static constexpr Place pit(Side side, int index) { return Cell::pit(side, index); }
    [[nodiscard]] static constexpr Place backPit(Side side, int index)
    {
        return fromId(Cell::count + pit(side, index).id());
    }
    /// In Bao it holds the stones in hand.
    [[nodiscard]] static constexpr Place store(Side side) { return Cell::store(side); }
    /// `id` must be from 0 to `count - 1`.
    [[nodiscard]] static constexpr Place fromId(int id)
    {
        Place place;
        place.m_id = static_cast<std::uint8_t>(id);
        return place;
    }

    [[nodiscard]] constexpr int id() const { return m_id; }
    [[nodiscard]] constexpr bool isBack() const { return m_id >= Cell::count; }
    /// The side of the board that it is on. `State::owner` says whose it is.
    [[nodiscard]] constexpr Side side() const { return cell().side(); }
    [[nodiscard]] constexpr int index() const { return cell().index(); }
    [[nodiscard]] constexpr bool isStore() const { return cell().isStore(); }
    /// For a back pit, the one in front of it.
    [[nodiscard]] constexpr Cell cell() const { return Cell::fromId(isBack() ? m_id - Cell::count : m_id); }

    friend constexpr bool operator==(Place, Place) = default;

private:
    std::uint8_t m_id = 0;
};

class PlaceSet {
public:
    PlaceSet(std::initializer_list<Place> places = {})
    {
        for (const Place place : places) {
            insert(place);
        }
    }

    void insert(Place place) { m_bits.set(place.id()); }
    [[nodiscard]] bool contains(Place place) const { return m_bits.test(place.id()); }
    [[nodiscard]] bool empty() const { return m_bits.none(); }
    [[nodiscard]] int size() const { return static_cast<int>(m_bits.count()); }

    friend bool operator==(const PlaceSet&, const PlaceSet&) = default;

private:
    std::bitset<Place::count> m_bits;
};

} // namespace sowstone
