#pragma once

#include "app/library/game_saver.h"
#include "engine/records/annotated_game.h"

#include <QPointer>

namespace sowstone {

/// Knows which game of the library a study is, and saves it there.
class StudyStore : public QObject {
    Q_OBJECT

public:
    /// Without a saver nothing is kept.
    void setSaver(GameSaver* saver);
    [[nodiscard]] GameSaver* saver() const { return m_saver; }

    void open(StoredGame stored);
    /// Whether its moves, players and result are those of a game that was played here, and so are facts.
    [[nodiscard]] bool isPlayed() const { return m_stored.id != 0 && !m_stored.imported; }
    /// Another main line makes a played game a copy. The tags must name players that can be read.
    void keep(const AnnotatedGame& game);
    [[nodiscard]] const StoredGame& stored() const { return m_stored; }

signals:
    /// Another study in this window has changed the same game.
    void outdated(const sowstone::StoredGame& saved);
    /// The notes have gone to a game that the library did not have before.
    void message(const QString& sentence);

private:
    QPointer<GameSaver> m_saver;
    GameSaver::Ticket m_ticket = 0;
    StoredGame m_stored;
    bool m_isCopy = false;
};

} // namespace sowstone
