#pragma once

#include "engine/machine/lanes.h"
#include "engine/machine/machine.h"

namespace sowstone::detail {

/// The id of a pit that is not there, which always reads as empty.
inline constexpr int nowhere = Cell::count;

/// A game's rules with its board worked out: which pit follows and faces which, and what each sowing adds.
struct Ring {
    /// The two rows that a mover sows: South's and North's, or on four rows its own front and back.
    struct Rows {
        Lanes first;
        Lanes second;
    };
    /// The last cell of a sowing; on four rows, of South's.
    struct alignas(4) Landing {
        std::uint8_t last;
        std::uint8_t banked;
        std::uint8_t added; ///< to that cell, if it is a pit
    };

    /// A rule of capture as tables, so that testing it takes no branch: captures come at random.
    struct CaptureTest {
        std::array<bool, maxStones + 1> lands{}; ///< by the stones in the last pit
        std::array<bool, maxStones + 1> fits{};  ///< by those in a target
        std::array<Pits, 2> landingPits{};       ///< by mover, while each side owns its row
        std::array<Pits, 2> targetPits{};
        std::array<std::uint8_t, Cell::firstStore>
            targets{}; ///< by last pit, if it takes that or the facing one
        bool takesLast = false;
        bool takesLastAlways = false;
    };

    /// A slot is a pit's place in `Rows`.
    static constexpr int slots = 2 * maxPits;
    static constexpr int tabledHands = slots + 2;
    template<class Entry>
    using BySowing = std::array<std::array<std::array<Entry, tabledHands>, slots>, 2>;

    Ring(const Mechanisms& mechanisms, const Traits& gameTraits, const Position& start);

    [[nodiscard]] static constexpr int slotOf(int id) { return (id % maxPits) + (id < slots ? 0 : maxPits); }

    Mechanisms rules;
    Traits traits;

    Pits pits = 0; ///< without the squares
    Pits squares = 0;
    std::array<Pits, 2> sides{}; ///< the pits on each
    Pits backward = 0;           ///< those that are sown only that way
    Pits eitherWay = 0;
    std::array<Pits, 2> claimable{};                                  ///< by mover
    std::array<std::array<std::uint8_t, Cell::firstStore>, 2> next{}; ///< forward, then backward; open or not
    std::array<std::uint8_t, Cell::count + 1> facing{};
    std::array<std::uint8_t, Cell::firstStore> behind{}; ///< the back pit behind the facing one
    std::array<std::vector<Cell>, 2> order{};            ///< by mover: its ring, forward from its first pit
    std::array<CaptureTest, mostCaptureRules> captureTests{};
    int captureCount = 0;
    /// The total that a majority is of, where rounds lose stones; otherwise 0, for that of the position.
    int fixedTotal = 0;

    /// Whether the tables below hold on a board with no closed pit. Their first index is the direction; or the
    /// mover, where stores are sown. A stone that stays is in them only if there are no relays.
    bool isTabled = false;
    int lap = 0;   ///< the stones that one round of the ring takes
    int reach = 0; ///< the most that one entry sows
    /// A last pit with this many stones or more is lifted, with no capture or claim to be looked for.
    int relaysAtOnce = maxStones + 1;
    /// Whether every capture needs stones in both pits of the facing column.
    bool capturesColumns = false;
    BySowing<Landing> landings{};
    BySowing<Rows> additions{};
    std::array<Rows, slots + 1> allBut{}; ///< masks without one slot, and last with all
    std::array<std::array<std::array<std::uint8_t, slots>, slots>, 2> distances{}; ///< in stones, from and to

private:
    void layOut(Side side);
    void tabulate(int path, Cell from);
    [[nodiscard]] CaptureTest testOf(const CaptureRule& rule) const;
};

} // namespace sowstone::detail
