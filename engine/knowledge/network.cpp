#include "engine/knowledge/network.h"

#include <algorithm>

namespace sowstone::detail {
namespace {

constexpr Network::Weights kalahRows[]{
#include "engine/knowledge/weights/kalah.inc"
};
constexpr Network::Weights ayoRows[]{
#include "engine/knowledge/weights/ayo.inc"
};
constexpr Network::Weights avalancheRows[]{
#include "engine/knowledge/weights/avalanche.inc"
};
constexpr Network::Weights congkakRows[]{
#include "engine/knowledge/weights/congkak.inc"
};
constexpr Network::Weights mangalaRows[]{
#include "engine/knowledge/weights/mangala.inc"
};
constexpr Network::Weights baoRows[]{
#include "engine/knowledge/weights/bao.inc"
};
constexpr Network::Weights baoKujifunzaRows[]{
#include "engine/knowledge/weights/bao-kujifunza.inc"
};
constexpr Network::Weights omwesoRows[]{
#include "engine/knowledge/weights/omweso.inc"
};
constexpr Network::Weights ayoayoRows[]{
#include "engine/knowledge/weights/ayoayo.inc"
};
constexpr Network::Weights namnamRows[]{
#include "engine/knowledge/weights/namnam.inc"
};
constexpr Network::Weights ourilRows[]{
#include "engine/knowledge/weights/ouril.inc"
};
constexpr Network::Weights songoRows[]{
#include "engine/knowledge/weights/songo.inc"
};
constexpr Network::Weights oanquanRows[]{
#include "engine/knowledge/weights/oanquan.inc"
};
constexpr Network::Weights pallanguzhiRows[]{
#include "engine/knowledge/weights/pallanguzhi.inc"
};
constexpr Network::Weights bestemsheRows[]{
#include "engine/knowledge/weights/bestemshe.inc"
};
constexpr Network::Weights congkakRoundsRows[]{
#include "engine/knowledge/weights/congkak-rounds.inc"
};

struct Fit {
    std::string_view game;
    Network network;
};
constexpr std::array fits{
    Fit{"kalah", {kalahRows}},
    Fit{"ayo", {ayoRows}},
    Fit{"avalanche", {avalancheRows}},
    Fit{"congkak", {congkakRows}},
    Fit{"mangala", {mangalaRows}},
    Fit{"bao", {baoRows}},
    Fit{"bao-kujifunza", {baoKujifunzaRows}},
    Fit{"omweso", {omwesoRows}},
    Fit{"ayoayo", {ayoayoRows}},
    Fit{"namnam", {namnamRows}},
    Fit{"ouril", {ourilRows}},
    Fit{"songo", {songoRows}},
    Fit{"oanquan", {oanquanRows}},
    Fit{"pallanguzhi", {pallanguzhiRows}},
    Fit{"bestemshe", {bestemsheRows}},
};
constexpr Network burntCongkakNetwork{congkakRoundsRows};

/// Whether what was learned under a game's usual rules holds for `rules`.
bool playsLike(const Rules& rules, const Rules& usual)
{
    if (!rules.isBuiltIn()) {
        return rules.mechanisms().ofPlay() == usual.mechanisms().ofPlay();
    }
    return rules.game() == usual.game() && rules.board().pits == usual.board().pits &&
           rules.end().leftovers == usual.end().leftovers &&
           rules.mechanisms().captures.empty() == usual.mechanisms().captures.empty();
}

} // namespace

int Network::predict(const Position& position) const
{
    const auto own = static_cast<std::int16_t>(stonesOf(position, position.mover));
    const auto others = static_cast<std::int16_t>(stonesOf(position, opponent(position.mover)));
    Weights sums;
    for (int unit = 0; unit < units; ++unit) {
        sums[unit] =
            static_cast<std::int16_t>((own * rows[OwnStone][unit]) + (others * rows[OpponentStone][unit]));
    }
    forEachInput(position, [&, inputRows = &rows[FirstInput]](int input) {
        // With a reference, gcc fuses this loop with the outer one and the search runs at half the speed.
        const Weights weights = inputRows[input];
        for (int unit = 0; unit < units; ++unit) {
            sums[unit] = static_cast<std::int16_t>(sums[unit] + weights[unit]);
        }
    });
    int total = 0;
    for (int unit = 0; unit < units; ++unit) {
        total += std::max<std::int16_t>(sums[unit], 0) * rows[Output][unit];
    }
    return total / one;
}

int Network::inputsOf(const Rules& rules)
{
    const Shape shape = rules.shape();
    return statesPerPit * ((shape.rows * shape.rowLength()) + (shape.ends == Shape::Ends::Hands ? 1 : 0));
}

const Network* Network::fittedTo(const Rules& rules)
{
    const auto* fit =
        std::ranges::find_if(fits, [&rules](const Fit& one) { return playsLike(rules, *findGame(one.game)); });
    if (fit == fits.end()) {
        return nullptr;
    }
    return fit->game == "congkak" && rules.rounds().count > 1 ? &burntCongkakNetwork : &fit->network;
}

} // namespace sowstone::detail
