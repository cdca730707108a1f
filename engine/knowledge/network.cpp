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
/// Burnt pits take Congkak out of the first family.
constexpr Network burntCongkakNetwork{congkakRoundsRows};

/// Whether what was learned under the usual rules still holds.
bool playsLike(const Rules& rules, const Rules& usual)
{
    const auto captures = [](const Rules& r) { return r.ownPitCapture != OwnPitCapture::None; };
    return rules.pits == usual.pits && rules.leftovers == usual.leftovers && captures(rules) == captures(usual);
}

template<class Board>
int outputFor(const Network::Weights* rows, const Board& board)
{
    const auto own = static_cast<std::int16_t>(Network::stonesOf(board, board.toMove()));
    const auto others = static_cast<std::int16_t>(Network::stonesOf(board, opponent(board.toMove())));
    Network::Weights sums;
    for (int unit = 0; unit < Network::units; ++unit) {
        sums[unit] = static_cast<std::int16_t>((own * rows[Network::OwnStone][unit]) +
                                               (others * rows[Network::OpponentStone][unit]));
    }
    Network::forEachInput(board, [&](int input) {
        // With a reference, gcc fuses this loop with the outer one and the search runs at half the speed.
        const Network::Weights weights = rows[Network::FirstInput + input];
        for (int unit = 0; unit < Network::units; ++unit) {
            sums[unit] = static_cast<std::int16_t>(sums[unit] + weights[unit]);
        }
    });
    int total = 0;
    for (int unit = 0; unit < Network::units; ++unit) {
        total += std::max<std::int16_t>(sums[unit], 0) * rows[Network::Output][unit];
    }
    return total / Network::one;
}

} // namespace

int Network::predict(const Position& position) const
{
    return outputFor(rows.data(), position);
}

int Network::predict(const State& state) const
{
    return outputFor(rows.data(), state);
}

int Network::inputsOf(const Variant& variant)
{
    const Shape shape = variant.shape();
    const int hands = shape.plan == Shape::Plan::Houses ? 1 : 0;
    return statesPerPit * (((shape.hasFourRows() ? 4 : 2) * shape.rowLength()) + hands);
}

const Network* Network::fittedTo(const Variant& variant)
{
    const auto* fit = std::ranges::find(fits, variant.game(), &Fit::game);
    if (fit == fits.end() || !playsLike(variant.base, findVariant(variant.game())->base)) {
        return nullptr;
    }
    return variant.game() == "congkak" && !variant.isOfFirstFamily() ? &burntCongkakNetwork : &fit->network;
}

} // namespace sowstone::detail
