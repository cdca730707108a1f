#include "engine/variants/games/games.h"
#include "engine/variants/two_rows.h"

namespace sowstone::detail {
namespace {

class Pallanguzhi final : public TwoRows {
public:
    [[nodiscard]] std::optional<Obstacle> sow(Sower& sower, const Move& move) const override
    {
        const State& state = sower.state;
        Place pit = move.pit;
        do {
            if (!sower.beginSowing()) {
                return Obstacle::Endless;
            }
            for (int hand = sower.lift(pit); hand > 0; --hand) {
                pit = after(state, pit);
                sower.drop(pit);
                claimPasu(sower, pit);
            }
            pit = after(state, pit);
        } while (state[pit] > 0);
        sower.capture(after(state, pit));
        sower.endTurn();
        return std::nullopt;
    }

private:
    static void claimPasu(Sower& sower, Place pit)
    {
        constexpr int pasu = 4;
        if (sower.state[pit] == pasu) {
            sower.bank(Step::Kind::Claimed, pit,
                       sower.variant.sowerTakesFours ? sower.state.mover : pit.side());
        }
    }
};

} // namespace

const Family& pallanguzhi()
{
    static const Pallanguzhi rules;
    return rules;
}

} // namespace sowstone::detail
