#include "app/library/migration_steps.h"

#include "app/library/game_rows.h"
#include "app/library/people.h"
#include "app/library/uid.h"
#include "app/records/fingerprint.h"
#include "app/records/stored_record.h"
#include "app/tournament/tournament.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace sowstone {
namespace {

/// Gives uids that follow from what rows hold, and not from chance. Two older copies of one library, such as a
/// backup and a damaged file, then still agree on which rows are the same.
class DerivedUids {
public:
    QUuid of(const QString& identity, qint64 time = 0)
    {
        const QUuid name = QUuid::createUuidV5(QUuid(), identity);
        return uidOf(time, QUuid::createUuidV5(name, QByteArray::number(m_alike[name]++)));
    }

private:
    QHash<QUuid, int> m_alike;
};

/// `identities` selects the id, a time and a text for each row.
void giveUids(Sql& sql, const QString& table, const QString& identities)
{
    DerivedUids uids;
    const QString update = QString("UPDATE %1 SET uid = ? WHERE id = ?").arg(table);
    for (Rows rows = sql.run(identities + " ORDER BY id"); rows.next();) {
        sql.run(update, {uids.of(rows.text(2), rows.integer(1)), rows.integer(0)});
    }
}

/// A pairing knew its game by a number and a starting time. Only the time has outlived an earlier rescue.
void linkGame(Sql& sql, QJsonObject& pairing, QHash<int, qint64>& peopleBySeed)
{
    const qint64 started = pairing.take("game_started").toInteger();
    const qint64 number = pairing.take("game").toInteger();
    if (number == 0) {
        return;
    }
    const QString select = "SELECT id FROM games WHERE NOT imported AND started_at = ?";
    const qint64 id =
        sql.integer(select + " AND id = ?", {started, number}) != 0 ? number : sql.integer(select, {started});
    Rows game = sql.run("SELECT uid, south_player, north_player FROM games WHERE id = ?", {id});
    if (game.next()) {
        pairing["game"] = game.uid(0).toString(QUuid::WithoutBraces);
        // The first game stands: after a renaming, later ones went to a new player with the old name.
        for (const auto& [side, column] : {std::pair("south", 1), std::pair("north", 2)}) {
            if (const int seed = pairing[side].toInt(); !game.isNull(column) && !peopleBySeed.contains(seed)) {
                peopleBySeed.insert(seed, game.integer(column));
            }
        }
    }
}

void linkTournament(Sql& sql, qint64 id, QJsonObject& tournament)
{
    QHash<int, qint64> peopleBySeed;
    QJsonArray rounds;
    for (const auto& round : tournament["rounds"].toArray()) {
        QJsonArray pairings;
        for (const auto& value : round.toArray()) {
            QJsonObject pairing = value.toObject();
            linkGame(sql, pairing, peopleBySeed);
            pairings.append(pairing);
        }
        rounds.append(pairings);
    }
    QJsonArray entrants;
    for (const auto& value : tournament["entrants"].toArray()) {
        QJsonObject entrant = value.toObject();
        const int seed = static_cast<int>(entrants.size());
        const Player named = Player::parse(entrant["player"].toString()).value_or(Player());
        if (named.isPerson() && !named.name.isEmpty()) {
            const qint64 player = peopleBySeed.contains(seed) ? peopleBySeed[seed] : People(sql).enrol(named);
            sql.run("INSERT INTO entrants VALUES (?, ?, ?)", {id, seed, player});
            entrant["player"] = "";
        }
        entrants.append(entrant);
    }
    tournament["rounds"] = rounds;
    tournament["entrants"] = entrants;
}

void linkTournaments(Sql& sql)
{
    DerivedUids uids;
    for (Rows rows = sql.run("SELECT id, json FROM tournaments ORDER BY id"); rows.next();) {
        QJsonObject tournament = QJsonDocument::fromJson(rows.bytes(1)).object();
        QStringList identity;
        for (const char* key : {"name", "rules", "clock", "system"}) {
            identity << tournament.value(key).toString();
        }
        for (const auto& entrant : tournament.value("entrants").toArray()) {
            identity << entrant.toObject().value("player").toString();
        }
        linkTournament(sql, rows.integer(0), tournament);
        sql.run("UPDATE tournaments SET uid = ?, json = ? WHERE id = ?",
                {uids.of(identity.join('\n')),
                 QString::fromUtf8(QJsonDocument(tournament).toJson(QJsonDocument::Compact)), rows.integer(0)});
    }
}

std::optional<Record> recordIn(const QString& text)
{
    auto reading = readRecord(text.toStdString());
    return reading && !reading->error ? std::move(reading->record) : std::nullopt;
}

/// Release 1.0 kept a result that it could not read, such as "26 - 22", as a last comment.
std::optional<Record> withResultRead(QString text)
{
    static const QRegularExpression lastComment(R"(\{([^{}]*)\}\s*$)");
    auto record = text.contains(lastComment) ? recordIn(text.replace(lastComment, R"(\1)")) : std::nullopt;
    return record && record->outcome() ? record : std::nullopt;
}

/// Release 1.0 stored an import without its date or how it ended, and with a fingerprint of another kind.
void renewFirstImports(Sql& sql)
{
    for (Rows rows =
             sql.run("SELECT game, record, played_on IS NULL, coalesce(south.name, south_cpu), "
                     "coalesce(north.name, north_cpu) FROM imports JOIN games ON games.id = game "
                     "LEFT JOIN players south ON south.id = south_player "
                     "LEFT JOIN players north ON north.id = north_player WHERE fingerprint_version = 1");
         rows.next();) {
        auto record = recordIn(rows.text(1));
        if (!record) {
            continue;
        }
        if (rows.count(2) != 0) {
            sql.run("UPDATE games SET played_on = ? WHERE id = ?",
                    {textValue(dateOf(*record)), rows.integer(0)});
            if (record->outcome()) {
                updateOutcome(sql, rows.integer(0), record->outcome());
            }
        }
        Record source = withResultRead(rows.text(1)).value_or(*record);
        source.setTag("South", rows.text(3).toStdString());
        source.setTag("North", rows.text(4).toStdString());
        sql.run("UPDATE imports SET fingerprint = ? WHERE game = ?", {fingerprintOf(source), rows.integer(0)});
    }
    sql.runScript("ALTER TABLE imports DROP COLUMN fingerprint_version");
}

} // namespace

void completeVersion2(Sql& sql)
{
    for (Rows rows = sql.run("SELECT id, name FROM players WHERE name IS NOT NULL"); rows.next();) {
        sql.run("UPDATE players SET other_key = ? WHERE id = ?",
                {Player{.name = rows.text(1)}.otherKey(), rows.integer(0)});
    }
}

void completeVersion4(Sql& sql)
{
    // A game that is played on gets other moves, but keeps the moment at which it began. An import's games
    // share one.
    giveUids(
        sql, "games",
        "SELECT id, started_at, started_at || ' ' || rules || ' ' || CASE WHEN imported THEN line ELSE '' END FROM games");
    linkTournaments(sql);
    giveUids(sql, "players", "SELECT id, 0, coalesce(key, ' ' || id) FROM players");
    renewFirstImports(sql);
}

/// Release 1.1 kept a network game's secrets in its link. Both machines have the same token, so a digest of
/// that becomes the id by which they find the game again.
void completeVersion5(Sql& sql)
{
    for (const qint64 id : sql.integers("SELECT id FROM games WHERE link IS NOT NULL")) {
        const QString old = sql.texts("SELECT link FROM games WHERE id = ?", {id}).value(0);
        QJsonObject link = QJsonDocument::fromJson(old.toUtf8()).object();
        const QString code = link.take("code").toString();
        const QString token = link.take("token").toString();
        const QByteArray digest = QCryptographicHash::hash((code + token).toUtf8(), QCryptographicHash::Sha256);
        link["id"] = QString::fromLatin1(digest.first(16).toHex());
        link.remove("offer");
        link.remove("declined");
        sql.run("UPDATE games SET link = ? WHERE id = ?",
                {QString::fromUtf8(QJsonDocument(link).toJson(QJsonDocument::Compact)), id});
    }
}

/// A coached or a family game of an earlier version cannot be told from one with an undo, and stays standard.
void completeVersion7(Sql& sql)
{
    for (Rows rows = sql.run("SELECT uid, json FROM tournaments"); rows.next();) {
        const Tournament tournament = tournamentFrom(rows.text(1)).value_or(Tournament());
        for (const Round& round : tournament.rounds) {
            for (const Pairing& pairing : round) {
                sql.run("UPDATE games SET kind = 'tournament', tournament = ? WHERE uid = ?",
                        {rows.uid(0), pairing.game});
            }
        }
    }
}

} // namespace sowstone
