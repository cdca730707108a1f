#include "engine/search/evaluation.h"

#include "engine/search/network.h"

#include <algorithm>

namespace sowstone {

int detail::Network::predict(const Position& position) const
{
    const auto own = static_cast<std::int16_t>(position.stonesInRow(position.toMove()));
    const auto others = static_cast<std::int16_t>(position.stonesInRow(opponent(position.toMove())));
    Weights sums;
    for (int unit = 0; unit < units; ++unit) {
        sums[unit] = static_cast<std::int16_t>((own * ownStone[unit]) + (others * opponentStone[unit]));
    }
    forEachInput(position, [&](int input) {
        for (int unit = 0; unit < units; ++unit) {
            sums[unit] = static_cast<std::int16_t>(sums[unit] + pitStates[input][unit]);
        }
    });
    int total = 0;
    for (int unit = 0; unit < units; ++unit) {
        total += std::max<std::int16_t>(sums[unit], 0) * output[unit];
    }
    return total / one;
}

Evaluation Evaluation::fitted(const Rules& /*rules*/)
{
    return {};
}

int Evaluation::operator()(const Position& position) const
{
    const int banked = scorePerStone * position.margin(position.toMove());
    if (isBare()) {
        return banked;
    }
    const int inPlay = scorePerStone * position.stonesInPlay();
    return banked + std::clamp(m_network->predict(position), -inPlay, inPlay);
}

} // namespace sowstone
