#pragma once
// Not part of the stable interface.

#include "engine/variants/place.h"

#include <algorithm>
#include <array>

namespace sowstone {

/// The mover's own left and right, in a game that gives the choice.
enum class Way : std::uint8_t { Fixed, Left, Right };

/// The sowings of an Omweso move that go clockwise, by their numbers from 1.
class Reversals {
public:
    /// Each one captures a column, and a board has eight.
    static constexpr int most = 8;

    [[nodiscard]] const std::uint16_t* begin() const { return m_sowings.data(); }
    [[nodiscard]] const std::uint16_t* end() const { return begin() + size(); }
    [[nodiscard]] int size() const { return most - static_cast<int>(std::ranges::count(m_sowings, 0)); }
    [[nodiscard]] bool contains(int sowing) const { return std::ranges::count(m_sowings, sowing) != 0; }
    /// 0 if there are none.
    [[nodiscard]] int last() const { return std::ranges::max(m_sowings); }
    /// `sowing` must come after `last()`, and there must be room for it.
    void add(int sowing) { m_sowings.at(size()) = static_cast<std::uint16_t>(sowing); }

    friend bool operator==(const Reversals&, const Reversals&) = default;

private:
    std::array<std::uint16_t, most> m_sowings{};
};

/// A move of any game: a pit, a direction, and what the mover chooses on the way.
struct Move {
    Place pit;
    Side mover = Side::South; ///< in Nam-nam the pit does not tell
    Way way = Way::Fixed;
    bool safari = false;
    Reversals reversals;

    Move() = default;
    Move(Place lifted, Way direction = Way::Fixed) : pit(lifted), mover(lifted.side()), way(direction) {}
    Move(Cell lifted) : Move(Place(lifted)) {}

    /// That of the pie rule.
    [[nodiscard]] static Move swap() { return Place::store(Side::North); }
    [[nodiscard]] bool isSwap() const { return pit == Place::store(Side::North); }
    [[nodiscard]] Side side() const { return mover; }

    friend bool operator==(const Move&, const Move&) = default;
};

/// The rule that forbids a move. The first are those of `Refusal`, in its order.
enum class Obstacle : std::uint8_t {
    GameOver,
    OutOfRange,
    OpponentsPit,
    EmptyPit,
    Tuzdyk,
    MustFeed,
    GrandSlam,
    ClosedPit,
    Square,         ///< a mandarin square belongs to nobody
    Endless,        ///< it has not stopped after `longestMove` sowings
    NeedsDirection, ///< it can go either way
    SingleStone,    ///< while a fuller pit could be played
    MustFeedMore,   ///< Songo: seven stones, or as many as can be
    LastPit,        ///< Songo: with one or two stones
    NoSwap,
    NeedsTwo,    ///< a single stone is never lifted
    MustCapture, ///< a takasa, while a capture can be started
    FrontRowFirst,
    WrongKichwa,
    HouseStays, ///< a takasa from a working house that is not the last front pit
    Takasia,
    LoneKichwa, ///< it would leave the front row empty
    NoSafari,
    CannotReverse,
};

inline constexpr int longestMove = 1000;

} // namespace sowstone
