#include "app/library/tournament_store.h"

#include "app/library/game_rows.h"
#include "app/library/people.h"
#include "app/library/tournament_games.h"
#include "app/library/uid.h"
#include "app/tournament/trf.h"

namespace sowstone {
namespace {

/// People's names are left out: the table `entrants` has their rows, so that a renaming reaches them.
QString storedJson(Tournament tournament)
{
    for (Entrant& entrant : tournament.entrants) {
        entrant.player.name.clear();
    }
    return toJson(tournament);
}

} // namespace

QList<QUuid> TournamentStore::uids(const QString& clauses, std::initializer_list<QVariant> values) const
{
    QList<QUuid> found;
    for (Rows rows = m_sql.run("SELECT uid FROM tournaments " + clauses, values); rows.next();) {
        found << rows.uid(0);
    }
    return found;
}

QList<std::pair<QUuid, Tournament>> TournamentStore::all() const
{
    QList<std::pair<QUuid, Tournament>> found;
    for (const QUuid& uid : uids("ORDER BY updated_at DESC, id DESC")) {
        if (auto tournament = load(uid)) {
            found.append({uid, std::move(*tournament)});
        }
    }
    return found;
}

std::optional<std::pair<QUuid, Tournament>> TournamentStore::running() const
{
    for (const QUuid& uid : uids("WHERE updated_at > ? ORDER BY updated_at DESC, id DESC",
                                 {QDateTime::currentDateTime().addMonths(-1).toMSecsSinceEpoch()})) {
        if (auto tournament = load(uid); tournament && !tournament->isOver()) {
            return std::pair(uid, std::move(*tournament));
        }
    }
    return std::nullopt;
}

std::optional<Tournament> TournamentStore::latest() const
{
    return load(uids("ORDER BY id DESC LIMIT 1").value(0));
}

QList<Entrant> TournamentStore::namesakes() const
{
    QList<Entrant> found;
    for (
        Rows rows = m_sql.run(
            "WITH seated AS (SELECT id, name, key FROM players WHERE id IN (SELECT player FROM entrants)), "
            "bare AS (SELECT substr(key, 1, instr(key, ' (') - 1) AS key FROM seated WHERE key LIKE '% (%)') "
            "SELECT name, json_extract(json, '$.entrants[' || seed || '].group') FROM seated "
            "JOIN entrants ON player = seated.id JOIN tournaments ON tournaments.id = tournament "
            "WHERE (key LIKE '% (%)' OR key IN bare) AND json_valid(json) AND seed >= 0 ORDER BY tournament DESC");
        rows.next();) {
        found.append({.player = {.name = rows.text(0)}, .group = rows.text(1)});
    }
    return found;
}

std::optional<Tournament> TournamentStore::load(const QUuid& uid) const
{
    Rows row = m_sql.run("SELECT id, json FROM tournaments WHERE uid = ?", {uid});
    auto tournament = row.next() ? tournamentFrom(row.text(1)) : std::nullopt;
    if (!tournament) {
        return std::nullopt;
    }
    for (Rows rows = m_sql.run("SELECT seed, name FROM entrants JOIN players ON id = player "
                               "WHERE tournament = ? AND seed >= 0 AND seed < ?",
                               {row.integer(0), tournament->size()});
         rows.next();) {
        tournament->entrants[rows.count(0)].player = {.name = rows.text(1)};
    }
    TournamentGames(m_sql, uid).giveResults(*tournament);
    return tournament;
}

qint64 TournamentStore::idOf(const QUuid& uid) const
{
    return m_sql.integer("SELECT id FROM tournaments WHERE uid = ?", {uid});
}

QUuid TournamentStore::uidOf(qint64 id) const
{
    return uids("WHERE id = ?", {id}).value(0);
}

QUuid TournamentStore::add(const Tournament& tournament)
{
    const QUuid uid = newUid();
    m_sql.run("INSERT INTO tournaments (uid, updated_at, json) VALUES (?, ?, ?)",
              {uid, QDateTime::currentMSecsSinceEpoch(), storedJson(tournament)});
    for (int seed = 0; seed < tournament.size(); ++seed) {
        seat(uid, seed, tournament.entrants[seed].player);
    }
    return uid;
}

std::pair<QUuid, bool> TournamentStore::import(const Tournament& tournament, qint64 run)
{
    // The library may spell a name with other capitals, and a file need not name its game.
    const auto reportOf = [](Tournament one) {
        one.rules.clear();
        return Trf::write(one).toCaseFolded();
    };
    const QString report = reportOf(tournament);
    for (const auto& [uid, known] : all()) {
        if (known.name == tournament.name && reportOf(known) == report) {
            return {uid, false};
        }
    }
    const QUuid uid = add(tournament);
    m_sql.run("UPDATE tournaments SET run = nullif(?, 0) WHERE uid = ?", {run, uid});
    return {uid, true};
}

/// A `player` who is no named person leaves the seat without a row.
void TournamentStore::seat(const QUuid& uid, int seed, const Player& player)
{
    const qint64 id = idOf(uid);
    const qint64 former =
        m_sql.integer("SELECT player FROM entrants WHERE tournament = ? AND seed = ?", {id, seed});
    People people(m_sql);
    const qint64 person = people.enrol(player);
    if (person == former) {
        // Only its capitals differ.
        std::ignore = person == 0 ? People::Edit() : people.rename(player.name, player.name);
        return;
    }
    m_sql.run("DELETE FROM entrants WHERE tournament = ? AND seed = ?", {id, seed});
    if (person != 0) {
        m_sql.run("INSERT INTO entrants VALUES (?, ?, ?)", {id, seed, person});
    }
    if (former != 0 && person != 0) {
        TournamentGames(m_sql, uid).reseat(former, person);
    }
    if (former != 0) {
        people.forgetUnused({former});
    }
}

Tournament::Edit TournamentStore::change(const QUuid& uid, const Change& edit)
{
    auto tournament = load(uid);
    if (!tournament) {
        return tl::unexpected(tr("That tournament has been deleted in another window."));
    }
    const QList<Entrant> before = tournament->entrants;
    return edit(*tournament).map([&] {
        for (int seed = 0; seed < std::max(before.size(), tournament->entrants.size()); ++seed) {
            if (const Player player = tournament->entrants.value(seed).player;
                player != before.value(seed).player) {
                seat(uid, seed, player);
            }
        }
        TournamentGames(m_sql, uid).reportResults(*tournament);
        m_sql.run("UPDATE tournaments SET updated_at = ?, json = ?, run = NULL WHERE uid = ?",
                  {QDateTime::currentMSecsSinceEpoch(), storedJson(*tournament), uid});
    });
}

void TournamentStore::takeResults(const QUuid& uid)
{
    std::ignore = change(uid, [](Tournament& /*loaded*/) { return Tournament::Edit(); });
}

void TournamentStore::withdraw(qint64 player)
{
    for (Rows rows = m_sql.run(
             "SELECT uid, seed FROM entrants JOIN tournaments ON id = tournament WHERE player = ?", {player});
         rows.next();) {
        if (const auto tournament = load(rows.uid(0)); tournament && !tournament->isOver()) {
            std::ignore = change(
                rows.uid(0), [&rows](Tournament& stored) { return stored.setWithdrawn(rows.count(1), true); });
        }
    }
}

void TournamentStore::remove(const QUuid& uid)
{
    const QList<qint64> people =
        m_sql.integers("SELECT player FROM entrants WHERE tournament = ?", {idOf(uid)});
    m_sql.run("DELETE FROM tournaments WHERE uid = ?", {uid});
    TournamentGames(m_sql, uid).release();
    People(m_sql).forgetUnused(people);
}

int TournamentStore::removeImported(qint64 run)
{
    const QList<QUuid> going = uids("WHERE run = ?", {run});
    for (const QUuid& uid : going) {
        remove(uid);
    }
    return static_cast<int>(going.size());
}

tl::expected<qint64, QString> TournamentStore::gameOf(const QUuid& uid, int round, int index)
{
    const Tournament tournament = load(uid).value_or(Tournament());
    const Pairing pairing = tournament.rounds.value(round).value(index);
    if (const auto stored = selectGame(m_sql, pairing.game)) {
        return stored->id;
    }
    qint64 game = 0;
    const auto begin = [&](Tournament& stored) {
        if (stored.resultOf(pairing) == Pairing::Result::Open) {
            const StoredGame begun = TournamentGames(m_sql, uid).begin(stored, round, pairing);
            stored.rounds[round][index].game = begun.uid;
            game = begun.id;
        }
        return Tournament::Edit();
    };
    return change(uid, begin).map([&game] { return game; });
}

QString TournamentStore::records(const QUuid& uid) const
{
    const Tournament tournament = load(uid).value_or(Tournament());
    const TournamentGames held(m_sql, uid);
    QStringList games;
    for (int round = 0; round < tournament.roundsPaired(); ++round) {
        for (const Pairing& pairing : tournament.rounds[round]) {
            if (tournament.wasPlayed(pairing)) {
                games << held.record(tournament, round, pairing);
            }
        }
    }
    return games.join('\n');
}

} // namespace sowstone
