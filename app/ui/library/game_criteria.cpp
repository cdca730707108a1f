#include "app/ui/library/game_criteria.h"

namespace sowstone {

void GameCriteria::clear()
{
    m_words = m_player = m_rules = m_event = m_from = m_until = m_position = QString();
    m_side = m_result = 0;
    m_unfinishedOnly = false;
    emit changed();
}

int GameCriteria::filters() const
{
    const std::array texts{m_player, m_rules, m_event, m_from, m_until, m_position};
    return (m_result != 0 ? 1 : 0) + static_cast<int>(std::ranges::count_if(
                                         texts, [](const QString& text) { return !text.trimmed().isEmpty(); }));
}

tl::expected<GameQuery, QString> GameCriteria::query() const
{
    using enum GameQuery::Result;
    const auto from = GameSearch::readDay(m_from, false);
    const auto until = GameSearch::readDay(m_until, true);
    if (!from || !until) {
        return tl::unexpected(from ? until.error() : from.error());
    }
    GameQuery query{.player = m_player,
                    .side = sideAt(m_side),
                    .rules = m_rules,
                    .result = m_unfinishedOnly ? Resumable : static_cast<GameQuery::Result>(m_result),
                    .from = *from,
                    .until = *until,
                    .event = m_event,
                    .words = m_words,
                    .collection = m_collection,
                    .order = static_cast<GameQuery::Order>(m_order),
                    .reversed = m_reversed};
    if ((query.result == Won || query.result == Lost) && m_player.trimmed().isEmpty()) {
        return tl::unexpected(tr("Name the player whose wins or losses you want."));
    }
    return query;
}

} // namespace sowstone
