#include "app/library/known_games.h"

#include "app/library/game_rows.h"
#include "app/records/fingerprint.h"
#include "app/records/stored_record.h"
#include "app/records/text_decoding.h"
#include "app/text/strings.h"

namespace sowstone {

void KnownGames::beginFile()
{
    m_claimed.clear();
    m_passed.clear();
}

void KnownGames::catchUp(Sql& sql)
{
    Rows rows = sql.run("SELECT id, rules, line, ply, fingerprint FROM games "
                        "LEFT JOIN imports ON game = id WHERE id > ? ORDER BY id",
                        {m_lastSeen});
    while (rows.next()) {
        m_lastSeen = rows.integer(0);
        m_notLookedAt[qHashMulti(0, rows.text(1), firstMoves(rows.text(2), rows.count(3)))] << m_lastSeen;
        if (!rows.isNull(4)) {
            m_byFingerprint[rows.integer(4)] << m_lastSeen;
        }
    }
}

std::optional<KnownGames::Match> KnownGames::claim(Sql& sql, const StoredGame& recorded,
                                                   const QByteArray& encoding)
{
    if (auto match = claimByFingerprint(sql, recorded.fingerprint)) {
        return match;
    }
    const auto alike =
        m_notLookedAt.find(qHashMulti(0, toQString(recorded.game.rules()), movesOf(recorded.game)));
    if (alike == m_notLookedAt.end()) {
        return std::nullopt;
    }
    lookAt(sql, std::exchange(*alike, {}));
    auto match = claimByFingerprint(sql, recorded.fingerprint);
    return match || encoding.isEmpty() ? match : claimMisread(sql, recorded, encoding);
}

std::optional<KnownGames::Match> KnownGames::claimByFingerprint(Sql& sql, qint64 fingerprint)
{
    const QList<qint64> ids = m_byFingerprint.value(fingerprint);
    if (ids.isEmpty()) {
        return std::nullopt;
    }
    for (qsizetype& passed = m_passed[fingerprint]; passed < ids.size(); ++passed) {
        // It may have been deleted between two steps of the import.
        if (const qint64 id = ids[passed];
            !m_claimed.contains(id) && sql.run("SELECT 1 FROM games WHERE id = ?", {id}).next()) {
            claim(id);
            return Match{id};
        }
    }
    return std::nullopt;
}

std::optional<KnownGames::Match> KnownGames::claimMisread(Sql& sql, const StoredGame& recorded,
                                                          const QByteArray& encoding)
{
    const QString text = recordText(recorded);
    const QByteArray bytes = toCodePage(text, encoding);
    for (const Encoding& other : offeredEncodings()) {
        const QString garbled = fromCodePage(bytes, other.name);
        const auto reading = garbled == text ? std::nullopt : readRecord(garbled.toStdString());
        if (auto match = reading && reading->record ? claimByFingerprint(sql, fingerprintOf(*reading->record))
                                                    : std::nullopt) {
            match->misread = importedGame(*reading->record).value_or(StoredGame());
            return match;
        }
    }
    return std::nullopt;
}

/// Works out what stored games would be if they were exported today.
void KnownGames::lookAt(Sql& sql, const QList<qint64>& ids)
{
    for (const qint64 id : ids) {
        const auto stored = selectGame(sql, id);
        for (const RecordFormat format : {RecordFormat::Ogn, RecordFormat::Pgn}) {
            const auto exported = stored ? readRecord(recordText(*stored, format).toStdString()) : std::nullopt;
            if (exported && exported->record) {
                m_byFingerprint[fingerprintOf(*exported->record)] << id;
            }
        }
    }
}

} // namespace sowstone
