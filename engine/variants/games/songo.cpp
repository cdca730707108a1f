#include "engine/variants/games/games.h"
#include "engine/variants/two_rows.h"

namespace sowstone::detail {
namespace {

class Songo final : public TwoRows {
public:
    [[nodiscard]] std::optional<Obstacle> forbids(const Variant& /*variant*/, const State& state,
                                                  const Move& move) const override
    {
        const int duty = stonesOwed(state);
        if (fedBy(state, move.pit) < duty) {
            return fedBy(state, move.pit) == 0 ? Obstacle::MustFeed : Obstacle::MustFeedMore;
        }
        for (int index = 0; isForfeit(state, move.pit) && index < move.pit.index(); ++index) {
            const Place other = Place::pit(state.mover, index);
            if (state[other] > 0 && fedBy(state, other) >= duty) {
                return Obstacle::LastPit;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Obstacle> sow(Sower& sower, const Move& move) const override
    {
        if (isForfeit(sower.state, move.pit)) {
            sower.bank(Step::Kind::Forfeited, move.pit, opponent(sower.state.mover));
        } else {
            sowAndCapture(sower, move.pit);
        }
        sower.endTurn();
        return std::nullopt;
    }

    void settle(Sower& sower) const override
    {
        constexpr int enoughToWin = 40;
        constexpr int fewestInPlay = 10;
        const State& state = sower.state;
        const Side leader = state.margin(Side::South) > 0 ? Side::South : Side::North;
        if (state.store(leader) >= enoughToWin) {
            finish(sower, Finish::Forty, leader);
        } else if (state.stonesInPlay() < fewestInPlay) {
            finish(sower, Finish::FewStones, leader);
        } else {
            TwoRows::settle(sower);
        }
    }

private:
    static constexpr int rowPits = 7;
    static constexpr int oneLap = (2 * rowPits) - 1;

    static bool isForfeit(const State& state, Place pit)
    {
        return pit.index() == rowPits - 1 && state[pit] <= 2;
    }

    /// The stones that a pit would sow into the opponent's row.
    static int fedBy(const State& state, Place pit)
    {
        const int atHome = rowPits - 1 - pit.index();
        return std::clamp(state[pit] - atHome, 0, rowPits) + std::max(state[pit] - oneLap, 0);
    }

    static int stonesOwed(const State& state)
    {
        if (!isStarving(state)) {
            return 0;
        }
        int most = 1;
        for (int index = 0; index < rowPits; ++index) {
            most = std::max(most, fedBy(state, Place::pit(state.mover, index)));
        }
        return std::min(most, rowPits);
    }

    static void sowAndCapture(Sower& sower, Place origin)
    {
        constexpr int mostCaptured = 4;
        const State& state = sower.state;
        const Side other = opponent(state.mover);
        const int hand = sower.lift(origin);
        Place last = sowPast(sower, origin, std::min(hand, oneLap));
        for (int extra = 0; extra < hand - oneLap; ++extra) {
            last = Place::pit(other, extra % rowPits);
            sower.drop(last);
        }
        if (last.side() != other) {
            return;
        }
        if (last.index() == 0) {
            if (hand > oneLap) {
                sower.perform(
                    {.kind = Step::Kind::Captured, .from = last, .to = Place::store(state.mover), .stones = 1});
            }
        } else if (stonesInRun(state, last, mostCaptured) == state.stonesInRow(other)) {
            sower.perform({.kind = Step::Kind::GrandSlam});
        } else {
            captureRun(sower, last, mostCaptured);
        }
    }
};

} // namespace

const Family& songo()
{
    static const Songo rules;
    return rules;
}

} // namespace sowstone::detail
