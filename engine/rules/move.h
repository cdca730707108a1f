#pragma once

#include "engine/rules/cell.h"

#include <algorithm>
#include <array>

namespace sowstone {

/// The letter that follows a pit which can be sown either way. Right is forward, but in Bao the mover's right.
enum class Direction : std::uint8_t { Fixed, Left, Right };

/// The sowings of a move that go backward, as in Omweso, by their numbers from 1.
class Reversals {
public:
    /// Each one captures a column, and such a board has at most eight.
    static constexpr int most = 8;

    [[nodiscard]] const std::uint16_t* begin() const { return m_sowings.data(); }
    [[nodiscard]] const std::uint16_t* end() const { return begin() + m_size; }
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] bool contains(int sowing) const { return std::find(begin(), end(), sowing) != end(); }
    /// 0 if there are none.
    [[nodiscard]] int last() const { return m_size == 0 ? 0 : m_sowings[m_size - 1]; }

    /// `sowing` must come after `last()`, and there must be room for it.
    void add(int sowing) { m_sowings.at(m_size++) = static_cast<std::uint16_t>(sowing); }

    friend bool operator==(const Reversals&, const Reversals&) = default;

private:
    std::array<std::uint16_t, most> m_sowings{};
    std::uint8_t m_size = 0;
};

/// A move of any game: a pit, a direction, and what the mover chooses on the way.
struct Move {
    Cell pit;
    Side mover = Side::South; ///< the pit does not always tell
    Direction direction = Direction::Fixed;
    bool safari = false;
    bool onFourRows = false; ///< only for its text, `A7` and not `G`
    Reversals reversals;

    Move() = default;
    Move(Cell lifted, Direction chosen = Direction::Fixed)
        : pit(lifted), mover(lifted.side()), direction(chosen)
    {
    }

    /// That of the pie rule.
    [[nodiscard]] static Move swap() { return Cell::store(Side::North); }
    [[nodiscard]] bool isSwap() const { return pit == Cell::store(Side::North); }

    [[nodiscard]] Side side() const { return mover; }

    friend bool operator==(const Move& a, const Move& b)
    {
        return a.pit == b.pit && a.mover == b.mover && a.direction == b.direction && a.safari == b.safari &&
               a.reversals == b.reversals;
    }
};

/// The rule that forbids a move.
enum class Refusal : std::uint8_t {
    GameOver,
    OutOfRange, ///< a store, or a pit that this board lacks
    Square,     ///< a mandarin square belongs to nobody
    OpponentsPit,
    ClosedPit,
    Tuzdyk,
    ClaimedPit,
    EmptyPit,
    TooFew, ///< stones for `lift.least`
    Taboo,
    TouchedPit,     ///< while the mover has an untouched one
    LastResort,     ///< its count must wait while another pit can be played
    NotAnOpening,   ///< a round begins from the last pits
    NeedsDirection, ///< it can go either way
    NotIntoEmpty,   ///< its stones must reach an empty pit
    Endless,        ///< it has not stopped after `longestMove` sowings, or has nowhere to sow
    MustFeed,
    MustFeedMore, ///< a stone for each pit, or as many as can be
    NotFullest,   ///< an empty row is fed from the fullest pit
    LastPit,      ///< with so few stones that they would be forfeited
    GrandSlam,
    NoSwap,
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
