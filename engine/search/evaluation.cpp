#include "engine/search/evaluation.h"

#include "engine/knowledge/network.h"
#include "engine/knowledge/tournament_network.h"

#include <algorithm>

namespace sowstone {

Evaluation Evaluation::fitted(const Rules& rules)
{
    Evaluation evaluation;
    evaluation.m_network = detail::Network::fittedTo(rules);
    evaluation.m_tournamentGame = detail::tournamentGameOf(rules);
    return evaluation;
}

int Evaluation::operator()(const Position& position) const
{
    if (m_tournamentGame) {
        return withConstant(*m_tournamentGame, [&position](auto game) {
            const auto board = detail::TournamentBoard<game()>::of(position);
            return detail::Forecaster<game()>(detail::TournamentNetwork::builtIn(game))(board).marginOf(board);
        });
    }
    const int banked = scorePerStone * position.margin(position.toMove());
    if (isBare()) {
        return banked;
    }
    if (!position.shape.hasStores()) {
        return banked + (position.totalStones() <= detail::Network::mostStonesOnFourRows
                             ? m_network->predict(position)
                             : 0);
    }
    const int inPlay = scorePerStone * position.stonesInPlay();
    return banked + std::clamp(m_network->predict(position), -inPlay, inPlay);
}

} // namespace sowstone
