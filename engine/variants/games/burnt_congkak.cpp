#include "engine/variants/games/games.h"
#include "engine/variants/two_rows.h"

namespace sowstone::detail {
namespace {

/// Congkak in rounds, whose sowing passes over burnt pits. Each lap banks a stone, so no move is endless.
class BurntCongkak final : public TwoRows {
public:
    [[nodiscard]] std::optional<Obstacle> sow(Sower& sower, const Move& move) const override
    {
        Place last = move.pit;
        do {
            for (int hand = sower.lift(last); hand > 0; --hand) {
                last = nextWithStore(sower.state, last);
                sower.drop(last);
            }
        } while (!last.isStore() && sower.state[last] > 1);

        if (!last.isStore()) {
            captureOpposite(sower, last);
            sower.endTurn();
        } else if (sower.state.stonesInRow(sower.state.mover) > 0) {
            sower.perform({.kind = Step::Kind::ExtraTurn, .side = sower.state.mover});
        }
        return std::nullopt;
    }

    void settle(Sower& sower) const override
    {
        const State& state = sower.state;
        if (state.stonesInPlay() == 0) {
            finish(sower, Finish::BoardEmpty, Side::South);
        } else if (state.stonesInRow(state.mover) == 0) {
            sower.perform({.kind = Step::Kind::Passed, .side = state.mover});
        }
    }

private:
    /// Every row has an open pit, so the store is passed wherever the ring leaves the mover's row.
    static Place nextWithStore(const State& state, Place place)
    {
        if (place.isStore()) {
            return after(state, Place::pit(state.mover, state.shape.pits - 1));
        }
        const Place next = after(state, place);
        return place.side() == state.mover && next.side() != state.mover ? Place::store(state.mover) : next;
    }
};

} // namespace

const Family& burntCongkak()
{
    static const BurntCongkak rules;
    return rules;
}

} // namespace sowstone::detail
