#include "engine/eval/model.h"

#include "engine/eval/oware_toguz_inputs.h"

namespace sowstone::detail {

Model::Model(const Rules& rules, Network network)
    : m_network(std::move(network)), m_owareToguz(owareToguzGameOf(rules)), m_inputs(rules),
      m_countsStones(rules.countsStones())
{
}

std::vector<int> Model::inputRunsOf(const Rules& rules)
{
    const auto game = owareToguzGameOf(rules);
    return game ? withConstant(*game, [](auto constant) { return OwareToguzInputs<constant()>::runs(); })
                : PositionInputs(rules).runs();
}

int Model::scoreOf(const Position& position) const
{
    constexpr int hundredths = 100;
    if (m_owareToguz) {
        return withConstant(*m_owareToguz, [&](auto game) {
            const auto board = OwareToguzBoard<game()>::of(position);
            return m_network.forecast(OwareToguzInputs<game()>::of(board), m_instructions).marginOf(board);
        });
    }
    PositionInputs::Active room;
    const Forecast forecast = m_network.forecast(m_inputs.of(position, room), m_instructions);
    if (m_countsStones) {
        const int inPlay = hundredths * position.stonesInPlay();
        const int banked =
            hundredths * (position.store(position.mover) - position.store(opponent(position.mover)));
        const int lead = hundredths * position.margin(position.mover);
        return std::clamp(lead + forecast.toCome, banked - inPlay, banked + inPlay);
    }
    // No guess is to look like a win.
    const int total = position.totalStones();
    const int most = hundredths * total * 3 / 4;
    return std::clamp(forecast.logOdds * scorePerLogOdds(total) / hundredths, -most, most);
}

} // namespace sowstone::detail
