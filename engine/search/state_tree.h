#pragma once
// Not part of the stable interface.

#include "engine/search/game_tree.h"
#include "engine/variants/family.h"

namespace sowstone::detail {

/// The `GameTree` of every other family.
class StateTree {
public:
    using Board = State;
    using Move = sowstone::Move;
    using Branch = detail::Branch;
    using Branches = std::vector<Branch>;
    static constexpr Selectivity selectivity{};

    /// Without a network, it guesses by counting stones.
    StateTree(const Variant& variant, const Network* network)
        : m_variant(variant), m_family(variant.family()), m_network(network)
    {
    }

    [[nodiscard]] static State boardOf(const State& state) { return state; }
    [[nodiscard]] static State blank() { return {}; }
    template<class Item>
    [[nodiscard]] static std::vector<Item> roomFor(const Branches& branches)
    {
        return std::vector<Item>(branches.size());
    }

    [[nodiscard]] Branches branchesOf(const State& state) const { return m_family.branches(m_variant, state); }
    [[nodiscard]] static Move moveOf(const Branch& branch) { return branch.move; }
    [[nodiscard]] State after(const State& state, const Branch& branch) const;
    [[nodiscard]] State play(const State& state, const Move& move) const;

    [[nodiscard]] static std::uint8_t tagOf(const Move& move);
    [[nodiscard]] static std::optional<Branch> take(Branches& branches, std::uint8_t tag);
    [[nodiscard]] static std::uint64_t keyOf(const State& state) { return state.hash(); }

    [[nodiscard]] static int secured(const State& state);
    [[nodiscard]] static ScoreRange rangeOf(const State& state, bool /*dependsOnPath*/)
    {
        const int banked = secured(state);
        const int open = reach(state);
        return {banked - open, banked + open};
    }
    [[nodiscard]] int guess(const State& state) const;

    [[nodiscard]] static bool mayRecur(const State& parent, const State& state)
    {
        return Family::mayRecur(parent, state);
    }
    [[nodiscard]] std::optional<int> repetition(const State& state, std::span<const State> line) const;

    [[nodiscard]] static bool hasShortTurns() { return false; }
    [[nodiscard]] static int precedenceOf(const Branch& /*branch*/) { return 0; }

private:
    [[nodiscard]] static int reach(const State& state);

    Variant m_variant;
    const Family& m_family;
    const Network* m_network;
};

/// The margin of a finished round for `side`. Where no stores decide, a win counts as all the stones.
[[nodiscard]] int finalMargin(const State& finished, Side side);

} // namespace sowstone::detail
