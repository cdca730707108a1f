#include "app/ui/library/game_list.h"

#include "app/support/follow.h"
#include "app/words/strings.h"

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
    QList<ChoiceEntry> rows{{QString(), tr("All rules")}};
    for (const QString& rules : GameSearch(*library()).rules()) {
        rows.append({rules, titleOfRules(rules)});
    }
    m_rulesChoices.set(rows);
}

QString GameList::resignerOf(qint64 id) const
{
    const auto stored = library()->load(id);
    const auto loser = stored ? stored->loserIfGivenUp() : std::nullopt;
    return loser ? stored->players()[*loser].name : QString();
}

QString GameList::discard(qint64 id)
{
    if (library()->discard(id)) {
        return {};
    }
    const QString failure = library()->failure();
    refresh();
    return failure.isEmpty() ? tr("That game has been finished or deleted in another window.") : failure;
}

void GameList::read(Library& library)
{
    const GameSearch search(library);
    const auto query = m_criteria ? m_criteria->query(search) : GameQuery();
    m_problem = errorOf(query);
    m_ids = query ? search.find(*query) : QList<qint64>();
    m_rows.show(library, m_ids);
    emit found();
}

} // namespace sowstone
