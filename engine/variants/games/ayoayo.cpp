#include "engine/variants/games/games.h"
#include "engine/variants/two_rows.h"

namespace sowstone::detail {
namespace {

class Ayoayo final : public TwoRows {
public:
    [[nodiscard]] std::optional<Obstacle> sow(Sower& sower, const Move& move) const override
    {
        const bool mustFeed = isStarving(sower.state);
        Place last = move.pit;
        do {
            if (!sower.beginSowing()) {
                return Obstacle::Endless;
            }
            last = sowPast(sower, last, sower.lift(last));
        } while (sower.state[last] > 1);
        captureOpposite(sower, last);
        if (mustFeed && isStarving(sower.state)) {
            return Obstacle::MustFeed;
        }
        sower.endTurn();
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

const Family& ayoayo()
{
    static const Ayoayo rules;
    return rules;
}

} // namespace sowstone::detail
