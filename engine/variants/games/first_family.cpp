#include "engine/rules/play.h"
#include "engine/variants/games/games.h"
#include "engine/variants/two_rows.h"

namespace sowstone::detail {
namespace {

/// Hands everything to the rules of `Position`, which end a game themselves.
class FirstFamily final : public TwoRows {
public:
    [[nodiscard]] std::optional<Obstacle> forbids(const Variant& variant, const State& state,
                                                  const Move& move) const override
    {
        static_assert(static_cast<int>(Refusal::GrandSlam) == static_cast<int>(Obstacle::GrandSlam));
        const auto refused = refusal(variant.base, state.position(), move.pit.cell());
        return refused ? std::optional(static_cast<Obstacle>(*refused)) : std::nullopt;
    }

    [[nodiscard]] std::optional<Obstacle> sow(Sower& sower, const Move& move) const override
    {
        sower.follow([&](const Position& from, auto&... events) {
            return play(sower.variant.base, from, move.pit.cell(), events...);
        });
        decideIfOver(sower);
        return std::nullopt;
    }

    void settle(Sower& sower) const override
    {
        if (!sower.state.isOver()) {
            sower.follow([&](const Position& from, auto&... events) {
                return settled(sower.variant.base, from, events...);
            });
            decideIfOver(sower);
        }
    }

private:
    static void decideIfOver(Sower& sower)
    {
        if (sower.state.stonesInPlay() == 0) {
            sower.decide(resultOfStores(sower.variant, sower.state));
        }
    }
};

} // namespace

const Family& firstFamily()
{
    static const FirstFamily rules;
    return rules;
}

} // namespace sowstone::detail
