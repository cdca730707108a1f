#include "app/ui/people/last_game.h"

#include "app/library/game_store.h"
#include "app/support/language.h"
#include "app/text/game_words.h"
#include "app/text/notation_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"

namespace sowstone {

LastGame::LastGame(QObject* parent) : LibraryReader(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &LastGame::changed);
    connect(this, &LastGame::subjectChanged, this, &LastGame::refresh);
}

QString LastGame::rules() const
{
    return toQString(m_stored.game.rules());
}

QString LastGame::computer() const
{
    const Player& player = m_stored.south.cpu ? m_stored.south : m_stored.north;
    return player.cpu ? player.toString() : QString();
}

QString LastGame::players() const
{
    const Players both = m_stored.players();
    return tr("%1 against %2").arg(PlayerWords::name(both, Side::South), PlayerWords::name(both, Side::North));
}

QString LastGame::progress() const
{
    return tr("%1, after %n move(s)", nullptr, MoveNumber::countOf(m_stored.game.moves()))
        .arg(GameWords::title(m_stored.game.rules()));
}

void LastGame::read()
{
    ask([person = m_person, left = static_cast<qint64>(m_leftGame)](
            Sql& sql) { return GameStore(sql).unfinished(1, person, left).value(0); },
        [this](const StoredGame& stored) {
            m_stored = stored;
            emit changed();
        });
}

} // namespace sowstone
