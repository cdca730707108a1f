#include "app/ui/together/game_finder.h"

#include "app/support/language.h"
#include "app/words/game_words.h"
#include "app/words/strings.h"
#include "engine/game/time_control.h"

namespace sowstone {

GameFinder::GameFinder(QObject* parent) : QObject(parent)
{
    connect(&m_finder, &link::Finder::changed, this, &GameFinder::list);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &GameFinder::list);
}

void GameFinder::list()
{
    QList<ListedEntry> rows;
    for (const link::Notice& notice : m_finder.found()) {
        const auto rules = parseVariant(notice.rules.toStdString());
        const auto clock = parseTimeControl(notice.clock.toStdString());
        QStringList parts{rules ? GameWords::title(*rules) : QString(),
                          clock ? toQString(toString(*clock)) : QString(), notice.where.host};
        parts.removeAll(QString());
        rows.append({notice.where.toString(), notice.name, parts.join(" · ")});
    }
    m_games.set(rows);
}

} // namespace sowstone
