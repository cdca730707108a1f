#include "app/ui/library/game_list.h"

#include "app/library/game_store.h"
#include "app/support/follow.h"
#include "app/text/strings.h"

namespace sowstone {

void GameList::setCriteria(GameCriteria* criteria)
{
    follow(m_criteria, criteria, this);
    if (criteria != nullptr) {
        connect(criteria, &GameCriteria::changed, this, &GameList::refresh);
    }
    emit criteriaChanged();
    refresh();
}

void GameList::listRules()
{
    library()->read(
        this, [](Sql& sql) { return GameStore(sql).rulesByUse(); },
        [this](const QStringList& all) {
            QList<ChoiceEntry> rows{{QString(), tr("All rules")}};
            for (const QString& rules : all) {
                rows.append({rules, titleOfRules(rules, all)});
            }
            m_rulesChoices.set(rows);
        });
}

void GameList::judgeRemoval(qint64 id)
{
    const auto resigner = [id](Sql& sql) {
        const auto stored = GameStore(sql).load(id);
        const auto loser = stored ? stored->loserIfGivenUp() : std::nullopt;
        return loser ? stored->players()[*loser].name : QString();
    };
    library()->read(this, resigner, [this, id](const QString& name) { emit removalJudged(id, name); });
}

void GameList::discard(qint64 id)
{
    using Done = tl::expected<void, QString>;
    const auto change = [id](Sql& sql) {
        return GameStore(sql).discard(id)
                   ? Done()
                   : tl::unexpected(tr("That game has been finished or deleted in another window."));
    };
    library()->write(this, change, [this](const Done& done) {
        if (!done) {
            emit failed(done.error());
        }
    });
}

void GameList::read()
{
    using Found = tl::expected<QList<qint64>, QString>;
    const auto search = [criteria = m_criteria ? m_criteria->query() : GameQuery(),
                         position = m_criteria ? m_criteria->position() : QString()](Sql& sql) -> Found {
        return criteria.and_then([&](GameQuery query) {
            const GameSearch games(sql);
            return (position.isEmpty() ? std::vector<Game>() : games.positionsOf(position, query.rules))
                .map([&](std::vector<Game> positions) {
                    query.positions = std::move(positions);
                    return games.find(query);
                });
        });
    };
    ask(search, [this](const Found& ids) {
        m_problem = errorOf(ids);
        m_ids = ids.value_or(QList<qint64>());
        m_rows.show(*library(), m_ids);
        emit found();
    });
}

} // namespace sowstone
