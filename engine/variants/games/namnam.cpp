#include "engine/variants/games/games.h"
#include "engine/variants/two_rows.h"

namespace sowstone::detail {
namespace {

class Namnam final : public TwoRows {
public:
    [[nodiscard]] std::optional<Obstacle> sow(Sower& sower, const Move& move) const override
    {
        const bool mustFeed = isStarving(sower.state);
        std::optional<Place> relayed = move.pit;
        while (relayed) {
            if (!sower.beginSowing()) {
                return Obstacle::Endless;
            }
            relayed = sowOnce(sower, *relayed);
        }
        if (mustFeed && isStarving(sower.state)) {
            return Obstacle::MustFeed;
        }
        sower.endTurn();
        return std::nullopt;
    }

    void settle(Sower& sower) const override
    {
        if (!sower.state.isOver()) {
            TwoRows::settle(sower);
        }
    }

private:
    static constexpr int four = 4;

    /// Returns the pit to sow on from, if the move goes on.
    static std::optional<Place> sowOnce(Sower& sower, Place pit)
    {
        const State& state = sower.state;
        for (int hand = sower.lift(pit); hand-- > 0;) {
            pit = after(state, pit);
            sower.drop(pit);
            if (state[pit] != four) {
                continue;
            }
            const Side taker = hand == 0 ? state.mover : state.owner(pit);
            sower.bank(hand == 0 ? Step::Kind::Captured : Step::Kind::Claimed, pit, taker);
            if (state.stonesInPlay() + hand <= four) {
                takeTheRest(sower, taker, hand);
                return std::nullopt;
            }
        }
        return state[pit] > 1 ? std::optional(pit) : std::nullopt;
    }

    static void takeTheRest(Sower& sower, Side taker, int hand)
    {
        if (hand > 0) {
            sower.perform({.kind = Step::Kind::Pocketed, .to = Place::store(taker), .stones = hand});
        }
        sower.end(Finish::LastFour, taker);
        for (const Side side : {Side::South, Side::North}) {
            for (int index = 0; index < sower.state.shape.pits; ++index) {
                sower.bank(Step::Kind::Swept, Place::pit(side, index), taker);
            }
        }
        sower.decide(resultOfStores(sower.variant, sower.state));
    }
};

} // namespace

const Family& namnam()
{
    static const Namnam rules;
    return rules;
}

} // namespace sowstone::detail
