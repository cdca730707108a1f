#pragma once

#include "app/records/fingerprint.h"
#include "app/records/game_file.h"

#include <QHash>
#include <QSet>

namespace sowstone {

class Sql;

inline constexpr int fingerprintVersion = 2;

/// Tells whether the library has a game of a file already: imported before, by any release, or played here and
/// exported. Two games of one file may be alike and still be two games, so each stored game answers once a
/// file.
///
/// It is in memory and not an index, whose random inserts would slow down as the library grows.
class KnownGames {
public:
    void beginFile(const GameFile& file);
    /// Learns of the games that were added since the last call, by this copy or by another.
    void catchUp(Sql& sql);
    /// Whether a stored game that has not answered yet is this one.
    bool claim(Sql& sql, const RecordedGame& recorded);
    /// For a game of the present file that has just been stored.
    void claim(qint64 id) { m_claimed.insert(id); }

private:
    /// A game that schema 1 imported. Its fingerprint is of the text as that release read it.
    struct OldImport {
        qint64 id;
        qint64 fingerprint;
        QString record;
    };

    bool claimByFingerprint(qint64 fingerprint);
    void lookAt(Sql& sql, std::size_t moves);
    [[nodiscard]] bool isSameGame(const OldImport& old, const RecordedGame& recorded) const;

    qint64 m_lastSeen = 0;
    // The keys of these two are hashes of rules and moves.
    QHash<std::size_t, QList<qint64>> m_notLookedAt;
    QHash<std::size_t, QList<OldImport>> m_oldImports;
    QHash<qint64, QList<qint64>> m_byFingerprint;

    QByteArray m_codePage;
    QSet<qint64> m_claimed;
    QHash<qint64, qsizetype> m_passed; // how many games of each fingerprint are known to be claimed
};

} // namespace sowstone
