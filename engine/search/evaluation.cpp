#include "engine/search/evaluation.h"

#include "engine/knowledge/network.h"

#include <algorithm>

namespace sowstone {

Evaluation Evaluation::fitted(const Rules& rules)
{
    const detail::Network* network = detail::Network::fittedTo(rules);
    return network != nullptr ? Evaluation(*network) : Evaluation();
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
