#include "app/library/known_games.h"

#include "app/library/game_rows.h"
#include "app/records/fingerprint.h"
#include "app/records/text_decoding.h"
#include "app/words/strings.h"
#include "engine/records/characters.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <algorithm>

namespace sowstone {
namespace {

qint64 digest(const QByteArray& bytes)
{
    return qFromBigEndian<qint64>(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).constData());
}

/// The tags but for the names and the result, which are compared in their own ways.
QString tagsOf(const any::Record& record)
{
    static const QStringList apart{"south", "north", "result", "fullgameresult"};
    QStringList lines;
    for (const Tag& tag : record.tags) {
        const QString name = toQString(tag.name).toLower();
        if (!tag.value.empty() && tag.value != "?" && !apart.contains(name)) {
            lines << name + ' ' + toQString(ogn::withPlainSpaces(tag.value));
        }
    }
    lines.sort();
    return lines.join('\n');
}

QString notesOf(const any::Record& record)
{
    QString text;
    for (const auto& [ply, note] : record.notes) {
        text += QString("\n%1 ").arg(ply) + toQString(ogn::withPlainSpaces(note));
    }
    return text;
}

/// What is left of a text whichever code page it was read in.
QString skeletonOf(QString text)
{
    std::ranges::replace_if(text, [](QChar c) { return c.unicode() >= 0x80; }, '_');
    return text.removeIf([](QChar c) { return !c.isLetterOrNumber() && c != '_'; });
}

/// Release 1.0 kept a result that it could not read as a last comment, and dropped any words after one.
bool readAlike(any::Record old, any::Record now)
{
    constexpr qsizetype longestRemark = 24;
    const auto takeLastNote = [](any::Record& record) {
        const auto note = record.notes.extract(record.game.ply());
        return note ? skeletonOf(toQString(note.mapped())) : QString();
    };
    const QString oldEnd = takeLastNote(old);
    const QString newEnd = takeLastNote(now);
    const bool closesOnly = now.outcome() && newEnd.size() - oldEnd.size() <= longestRemark;
    return (oldEnd.startsWith(newEnd) || (newEnd.startsWith(oldEnd) && closesOnly)) &&
           old.game.start() == now.game.start() &&
           skeletonOf(tagsOf(old) + notesOf(old)) == skeletonOf(tagsOf(now) + notesOf(now));
}

} // namespace

void KnownGames::beginFile(const GameFile& file)
{
    m_codePage = file.encoding();
    m_claimed.clear();
    m_passed.clear();
}

void KnownGames::catchUp(Sql& sql)
{
    if (sql.integer("SELECT seq FROM sqlite_sequence WHERE name = 'games'") < m_lastSeen) {
        const QByteArray codePage = m_codePage;
        *this = {}; // the file has been set aside, and this is a new one
        m_codePage = codePage;
    }
    Rows rows = sql.run("SELECT id, rules, line, fingerprint, fingerprint_version, ply FROM games "
                        "LEFT JOIN imports ON game = id WHERE id > ? ORDER BY id",
                        {m_lastSeen});
    while (rows.next()) {
        m_lastSeen = rows.integer(0);
        m_notLookedAt[qHashMulti(0, rows.text(1), firstMoves(rows.text(2), rows.count(5)))] << m_lastSeen;
        if (rows.count(4) == fingerprintVersion) {
            m_byFingerprint[rows.integer(3)] << m_lastSeen;
        }
    }
}

bool KnownGames::claim(Sql& sql, const RecordedGame& recorded)
{
    if (claimByFingerprint(recorded.stored->fingerprint)) {
        return true;
    }
    const Contest& game = recorded.stored->game;
    const std::size_t moves = qHashMulti(0, toQString(game.rules()), movesOf(game));
    lookAt(sql, moves);
    if (claimByFingerprint(recorded.stored->fingerprint)) {
        return true;
    }
    for (const OldImport& old : m_oldImports.value(moves)) {
        if (!m_claimed.contains(old.id) && isSameGame(old, recorded)) {
            claim(old.id);
            return true;
        }
    }
    return false;
}

bool KnownGames::claimByFingerprint(qint64 fingerprint)
{
    const QList<qint64> ids = m_byFingerprint.value(fingerprint);
    if (ids.isEmpty()) {
        return false;
    }
    for (qsizetype& passed = m_passed[fingerprint]; passed < ids.size(); ++passed) {
        if (!m_claimed.contains(ids[passed])) {
            claim(ids[passed]);
            return true;
        }
    }
    return false;
}

/// Works out what the stored games with these moves would be if they were exported today.
void KnownGames::lookAt(Sql& sql, std::size_t moves)
{
    for (const qint64 id : m_notLookedAt.take(moves)) {
        const auto stored = selectGame(sql, id);
        const auto exported = stored ? any::readRecord(recordText(*stored).toStdString()) : std::nullopt;
        if (!exported || !exported->record) {
            continue;
        }
        m_byFingerprint[fingerprintOf(*exported->record)] << id;
        if (Rows row = sql.run(
                "SELECT fingerprint, record FROM imports WHERE game = ? AND fingerprint_version = 1", {id});
            row.next()) {
            m_oldImports[moves].append({.id = id, .fingerprint = row.integer(0), .record = row.text(1)});
        }
    }
}

bool KnownGames::isSameGame(const OldImport& old, const RecordedGame& recorded) const
{
    // Only the fingerprint still knows the names of that day. It has a count of like games in its low bits.
    constexpr quint64 mostAlike = 1U << 24U;
    const auto namesFit = [&](const auto& spell) {
        const auto key = [&](const Player& player) {
            return Player::parse(spell(player.toString())).value_or(Player()).key();
        };
        const QString text =
            key(recorded.stored->south) + '\n' + key(recorded.stored->north) + '\n' + old.record;
        return static_cast<quint64>(digest(text.toUtf8()) ^ old.fingerprint) < mostAlike;
    };
    const auto asWindows1252 = [this](const QString& name) {
        return fromCodePage(toCodePage(name, m_codePage), "windows-1252");
    };
    if (!namesFit(std::identity()) && (m_codePage.isEmpty() || !namesFit(asWindows1252))) {
        return false;
    }
    const auto then = any::readRecord(old.record.toStdString());
    const auto now = any::readRecord(recorded.stored->record.toStdString());
    return then && then->record && now && now->record && readAlike(*then->record, *now->record);
}

} // namespace sowstone
