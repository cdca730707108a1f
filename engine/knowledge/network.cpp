#include "engine/knowledge/network.h"

#include <algorithm>

namespace sowstone::detail {
namespace {

constexpr Network kalah{
#include "engine/knowledge/weights/kalah.inc"
};
constexpr Network ayo{
#include "engine/knowledge/weights/ayo.inc"
};
constexpr Network oware{
#include "engine/knowledge/weights/oware.inc"
};
constexpr Network avalanche{
#include "engine/knowledge/weights/avalanche.inc"
};
constexpr Network congkak{
#include "engine/knowledge/weights/congkak.inc"
};
constexpr Network mangala{
#include "engine/knowledge/weights/mangala.inc"
};
constexpr Network toguz{
#include "engine/knowledge/weights/toguz.inc"
};

struct Fit {
    std::string_view game;
    const Network* network;
};

constexpr std::array fits{
    Fit{"kalah", &kalah},     Fit{"ayo", &ayo},         Fit{"oware", &oware}, Fit{"avalanche", &avalanche},
    Fit{"congkak", &congkak}, Fit{"mangala", &mangala}, Fit{"toguz", &toguz},
};

/// Whether what was learned under the usual rules still holds.
bool playsLike(const Rules& rules, const Rules& usual)
{
    const auto captures = [](const Rules& r) { return r.ownPitCapture != OwnPitCapture::None; };
    return rules.pits == usual.pits && rules.leftovers == usual.leftovers && captures(rules) == captures(usual);
}

} // namespace

int Network::predict(const Position& position) const
{
    const auto own = static_cast<std::int16_t>(position.stonesInRow(position.toMove()));
    const auto others = static_cast<std::int16_t>(position.stonesInRow(opponent(position.toMove())));
    Weights sums;
    for (int unit = 0; unit < units; ++unit) {
        sums[unit] = static_cast<std::int16_t>((own * ownStone[unit]) + (others * opponentStone[unit]));
    }
    forEachInput(position, [&](int input) {
        // With a reference, gcc fuses this loop with the outer one and the search runs at half the speed.
        const Weights weights = pitStates[input];
        for (int unit = 0; unit < units; ++unit) {
            sums[unit] = static_cast<std::int16_t>(sums[unit] + weights[unit]);
        }
    });
    int total = 0;
    for (int unit = 0; unit < units; ++unit) {
        total += std::max<std::int16_t>(sums[unit], 0) * output[unit];
    }
    return total / one;
}

const Network* Network::fittedTo(const Rules& rules)
{
    const auto fit = std::ranges::find(fits, rules.game, &Fit::game);
    return fit != fits.end() && playsLike(rules, *findGame(rules.game)) ? fit->network : nullptr;
}

} // namespace sowstone::detail
