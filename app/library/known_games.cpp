#include "app/library/known_games.h"

#include "app/library/game_rows.h"
#include "app/records/fingerprint.h"
#include "app/records/stored_record.h"
#include "app/records/text_decoding.h"
#include "app/text/strings.h"

namespace sowstone {
namespace {

std::size_t hashOfMoves(const Game& game)
{
    return qHashMulti(0, toQString(game.rules()), movesOf(game));
}

/// It may have been deleted between two steps of the import.
bool isStillStored(Sql& sql, qint64 id)
{
    return sql.run("SELECT 1 FROM games WHERE id = ?", {id}).next();
}

} // namespace

void KnownGames::beginFile()
{
    for (const auto& game : std::exchange(m_ofThisFile, {})) {
        m_byIdentity[game.second.key()] << game;
    }
    m_claimed.clear();
    m_added.clear();
    m_copied.clear();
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
    const auto alike = m_notLookedAt.find(hashOfMoves(recorded.game));
    if (alike == m_notLookedAt.end()) {
        return std::nullopt;
    }
    lookAt(sql, std::exchange(*alike, {}));
    auto match = claimByFingerprint(sql, recorded.fingerprint);
    return match || encoding.isEmpty() ? match : claimMisread(sql, recorded, encoding);
}

void KnownGames::claimAdded(qint64 id)
{
    m_claimed.insert(id);
    m_added.insert(id);
}

qint64 KnownGames::claimOriginal(Sql& sql, const StoredGame& recorded)
{
    if (!m_notLookedAt.contains(hashOfMoves(recorded.game))) {
        return 0;
    }
    const GameIdentity identity(recorded);
    qint64 spoken = 0; // one that has answered already, should there be no other
    const auto alike = m_byIdentity.value(identity.key());
    for (const auto& [id, known] : alike) {
        if (!identity.isCopyOf(known)) {
            continue;
        }
        if (!m_claimed.contains(id) && !m_copied.contains(id) && isStillStored(sql, id)) {
            (identity.isAnnotated() ? m_copied : m_claimed).insert(id);
            return id;
        }
        if (spoken == 0 && identity.isAnnotated() && isStillStored(sql, id)) {
            spoken = id;
        }
    }
    return spoken;
}

std::optional<KnownGames::Match> KnownGames::claimByFingerprint(Sql& sql, qint64 fingerprint)
{
    const QList<qint64> ids = m_byFingerprint.value(fingerprint);
    if (ids.isEmpty()) {
        return std::nullopt;
    }
    for (qsizetype& passed = m_passed[fingerprint]; passed < ids.size(); ++passed) {
        if (const qint64 id = ids[passed]; !m_claimed.contains(id) && isStillStored(sql, id)) {
            m_claimed.insert(id);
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

/// Works out what stored games would be if they were exported today, and what their copies have in common.
void KnownGames::lookAt(Sql& sql, const QList<qint64>& ids)
{
    for (const qint64 id : ids) {
        const auto stored = selectGame(sql, id);
        if (stored) {
            const GameIdentity identity(*stored);
            (m_added.contains(id) ? m_ofThisFile : m_byIdentity[identity.key()]).append({id, identity});
        }
        for (const RecordFormat format : {RecordFormat::Ogn, RecordFormat::Pgn}) {
            const auto exported = stored ? readRecord(recordText(*stored, format).toStdString()) : std::nullopt;
            if (exported && exported->record) {
                m_byFingerprint[fingerprintOf(*exported->record)] << id;
            }
        }
    }
}

} // namespace sowstone
