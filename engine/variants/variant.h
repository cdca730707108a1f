#pragma once
// Not part of the stable interface.

#include "engine/rules/rules.h"
#include "engine/variants/state.h"

namespace sowstone {

namespace detail {
class Family;
}

/// Any game with its house rules, whatever its family. Get one from `variants()` or `parseVariant()`.
struct Variant {
    /// The key, the pits, the stones and the direction of every game; and all the rules of a round of one in
    /// the first family.
    Rules base = games().front();
    Shape::Plan plan = Shape::Plan::TwoRows;
    Carry carry = Carry::Nothing; ///< if it has more than one round
    int rounds = 1;               ///< the most that are played; in Mangala, sets
    bool pie = false;
    int mandarinWorth = 0;
    bool protectsYoungMandarins = false;
    bool sowerTakesFours = false;
    int winningMargin = 1; ///< a smaller lead at the end is a draw

    Variant() = default;
    Variant(const Rules& rules);

    [[nodiscard]] std::string_view game() const { return base.game; }
    [[nodiscard]] const detail::Family& family() const;
    /// Whether each round is a game of `base`, which the solver and the books may know.
    [[nodiscard]] bool isOfFirstFamily() const;
    /// The same game in the terms of the stable interface, if it has them.
    [[nodiscard]] std::optional<Rules> plain() const;

    [[nodiscard]] Shape shape() const { return {plan, static_cast<std::uint8_t>(base.pits)}; }
    /// Whether the stores decide. Otherwise a player loses for want of a move.
    [[nodiscard]] bool countsStones() const { return !shape().hasFourRows(); }
    [[nodiscard]] bool hasDirections() const;
    /// Whether a move may take more than a letter to write.
    [[nodiscard]] bool hasLongMoves() const { return plan != Shape::Plan::TwoRows; }
    /// Whether players may lay out their own stones before the first move.
    [[nodiscard]] bool allowsArranging() const;
    /// What a pit can be marked as, other than nothing.
    [[nodiscard]] std::vector<Mark> marks() const;

    [[nodiscard]] State start(Side first = Side::South) const { return openedBy(usualStart(), first); }
    /// `state` with `first` to move, as the opener of its round. While a swap is open, the side to move stays.
    [[nodiscard]] State openedBy(State state, Side first) const;

    friend bool operator==(const Variant&, const Variant&) = default;

private:
    [[nodiscard]] State usualStart() const;
};

/// Every game under its usual rules: those of `games()`, then the others.
[[nodiscard]] std::span<const Variant> variants();

/// The usual rules of the game with this key, or null.
[[nodiscard]] const Variant* findVariant(std::string_view key);

} // namespace sowstone
