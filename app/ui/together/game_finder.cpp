#include "app/ui/together/game_finder.h"

#include "app/network/network_words.h"
#include "app/support/language.h"

namespace sowstone {

GameFinder::GameFinder(QObject* parent) : QObject(parent)
{
    connect(&m_finder, &network::Finder::changed, this, &GameFinder::list);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &GameFinder::list);
}

void GameFinder::list()
{
    QList<ListedEntry> rows;
    for (const network::Notice& notice : m_finder.found()) {
        const QString title = network::NetworkWords::title(notice.rules, notice.clock);
        rows.append(
            {notice.where.toString(), title.isEmpty() ? notice.where.host : title, notice.where.place()});
    }
    m_games.set(rows);
}

} // namespace sowstone
