#include "app/ui/library/game_list.h"

namespace sowstone {

GameList::GameList(QObject* parent) : LibraryReader(parent)
{
    connect(this, &GameList::filterChanged, this, &GameList::refresh);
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
    m_rows.show(library, {.resumableOnly = m_unfinishedOnly});
}

} // namespace sowstone
