#include "engine/variants/games/games.h"
#include "engine/variants/two_rows.h"

namespace sowstone::detail {
namespace {

class Ouril final : public TwoRows {
public:
    [[nodiscard]] std::optional<Obstacle> forbids(const Variant& /*variant*/, const State& state,
                                                  const Move& move) const override
    {
        for (int index = 0; state[move.pit] == 1 && index < state.shape.pits; ++index) {
            if (state[Place::pit(state.mover, index)] > 1) {
                return Obstacle::SingleStone;
            }
        }
        const bool feeds = move.pit.index() + state[move.pit] >= state.shape.pits;
        return feeds || !isStarving(state) ? std::nullopt : std::optional(Obstacle::MustFeed);
    }

    [[nodiscard]] std::optional<Obstacle> sow(Sower& sower, const Move& move) const override
    {
        constexpr int mostCaptured = 3;
        const Place last = sowPast(sower, move.pit, sower.lift(move.pit));
        if (last.side() != sower.state.mover) {
            captureRun(sower, last, mostCaptured);
        }
        // Every legal move leaves the opponent a stone, unless it is a grand slam.
        if (isStarving(sower.state)) {
            sower.perform({.kind = Step::Kind::ExtraTurn, .side = sower.state.mover});
        } else {
            sower.endTurn();
        }
        return std::nullopt;
    }

    void settle(Sower& sower) const override
    {
        if (!finishPastHalf(sower)) {
            TwoRows::settle(sower);
        }
    }
};

} // namespace

const Family& ouril()
{
    static const Ouril rules;
    return rules;
}

} // namespace sowstone::detail
