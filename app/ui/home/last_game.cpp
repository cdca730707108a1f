#include "app/ui/home/last_game.h"

#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/words/game_words.h"
#include "app/words/player_words.h"

namespace sowstone {

LastGame::LastGame(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &LastGame::changed);
}

void LastGame::setLibrary(Library* library)
{
    follow(m_library, library, this);
    if (m_library) {
        connect(m_library, &Library::changed, this, &LastGame::refresh);
    }
    refresh();
}

QString LastGame::players() const
{
    const Players both = m_stored.players();
    return tr("%1 against %2").arg(PlayerWords::name(both, Side::South), PlayerWords::name(both, Side::North));
}

QString LastGame::progress() const
{
    return tr("%1, after %n move(s)", nullptr, static_cast<int>(m_stored.game.ply()))
        .arg(GameWords::title(m_stored.game.rules()));
}

void LastGame::refresh()
{
    m_stored = m_library ? m_library->unfinished().value(0) : StoredGame();
    emit changed();
}

} // namespace sowstone
