#pragma once

#include "app/records/game_copies.h"

#include <QHash>
#include <QSet>

namespace sowstone {

class Sql;

/// Tells whether the library has a game of a file already: imported before, or played here and exported. Two
/// games of one file may be alike and still be two games, so each stored game answers once a file.
///
/// It is in memory and not an index, whose random inserts would slow down as the library grows.
class KnownGames {
public:
    struct Match {
        qint64 id;
        /// The game as it was read then, if that was in another encoding.
        std::optional<StoredGame> misread{};
    };

    void beginFile();
    /// Learns of the games that were added since the last call, by this copy or by another.
    void catchUp(Sql& sql);
    /// A stored game that is this one, and has not answered yet. `encoding` is empty for Unicode.
    [[nodiscard]] std::optional<Match> claim(Sql& sql, const StoredGame& recorded, const QByteArray& encoding);
    /// For a game of the present file that has just been stored.
    void claimAdded(qint64 id);
    /// After `claim` has found none: a stored game that is this one with other notes, or else 0. It may answer
    /// for any number of annotated copies, but not for those of the file that brought it.
    [[nodiscard]] qint64 claimOriginal(Sql& sql, const StoredGame& recorded);

private:
    [[nodiscard]] std::optional<Match> claimByFingerprint(Sql& sql, qint64 fingerprint);
    [[nodiscard]] std::optional<Match> claimMisread(Sql& sql, const StoredGame& recorded,
                                                    const QByteArray& encoding);
    void lookAt(Sql& sql, const QList<qint64>& ids);

    qint64 m_lastSeen = 0;
    QHash<std::size_t, QList<qint64>> m_notLookedAt; // by a hash of rules and moves; an emptied list stays
    QHash<qint64, QList<qint64>> m_byFingerprint;
    // Those that were looked at, by their key. Those that the present file has added wait for the next.
    QHash<std::size_t, QList<std::pair<qint64, GameIdentity>>> m_byIdentity;
    QList<std::pair<qint64, GameIdentity>> m_ofThisFile;

    QSet<qint64> m_claimed;
    QSet<qint64> m_added;
    QSet<qint64> m_copied;
    QHash<qint64, qsizetype> m_passed; // how many games of each fingerprint are known to be claimed
};

} // namespace sowstone
