#pragma once
// Not part of the stable interface.

#include "engine/variants/sower.h"

#include <limits>

namespace sowstone::detail {

/// A legal move and the state that it leaves, before `Family::settle` has looked at that.
struct Branch {
    Move move;
    State sown;
};

/// The rules of one round of a game. A game says what it forbids, how it sows and when it ends; its legal
/// moves, their previews and the reasons for refusing others all follow from those three. It keeps no state.
class Family {
public:
    virtual ~Family() = default;

    /// Completes the start, whose pits already hold the game's number of stones.
    virtual void setUp(State& /*start*/) const {}
    [[nodiscard]] virtual bool hasDirections() const { return false; }

    /// What forbids a move from an occupied pit of the mover's, as far as that shows before it is sown.
    [[nodiscard]] virtual std::optional<Obstacle> forbids(const Variant& /*variant*/, const State& /*state*/,
                                                          const Move& /*move*/) const
    {
        return std::nullopt;
    }
    /// Plays the move and passes the turn on, or finds on the way what forbids it.
    [[nodiscard]] virtual std::optional<Obstacle> sow(Sower& sower, const Move& move) const = 0;
    /// Does what comes before the next move, such as a pass, or ends the round.
    virtual void settle(Sower& sower) const = 0;
    virtual void endByRepetition(Sower& sower) const = 0;
    /// How often a position may come back before its next return ends the round.
    [[nodiscard]] virtual int freeRepetitions() const { return 0; }

    /// Whether `state` is among `earlier`, which lead to it, so often that it ends the round.
    [[nodiscard]] bool isLastRepetition(const State& state, std::span<const State> earlier) const;
    /// Whether a state that came before `state` could come again after it.
    [[nodiscard]] static bool mayRecur(const State& earlier, const State& state);

    /// `forbids`, after the checks that all games share.
    [[nodiscard]] std::optional<Obstacle> obstacleBeforeSowing(const Variant& variant, const State& state,
                                                               const Move& move) const;
    /// Every legal sowing, in the order of the pits; or only the first `most`.
    [[nodiscard]] std::vector<Branch>
    branches(const Variant& variant, const State& state,
             std::size_t most = std::numeric_limits<std::size_t>::max()) const;
    [[nodiscard]] bool canMove(const Sower& sower) const
    {
        return !branches(sower.variant, sower.state, 1).empty();
    }

private:
    void addBranches(const Variant& variant, const State& state, Move move, std::vector<Branch>& found) const;
};

} // namespace sowstone::detail
