#include "app/library/game_store.h"

#include "app/library/game_rows.h"
#include "app/library/people.h"
#include "app/library/results.h"
#include "app/library/search_index.h"
#include "app/library/tournament_store.h"

#include <QRandomGenerator>

#include <algorithm>

namespace sowstone {
namespace {

bool haveSameStart(const Game& a, const Game& b)
{
    return a.rules() == b.rules() && a.start() == b.start();
}

bool standAlike(const Game& a, const Game& b)
{
    return haveSameStart(a, b) && a.ply() == b.ply() && std::ranges::equal(a.line(), b.line());
}

/// A network game has one line, so an earlier state of it, as from a backup, is no other try at it.
bool catchesUp(const StoredGame& next, const StoredGame& held)
{
    const std::size_t ply = held.game.ply();
    return !held.link.isEmpty() && ply <= next.game.ply() &&
           std::ranges::equal(held.game.moves(), next.game.moves().first(ply));
}

/// A result that one machine has recorded alone yields to what the two agree on when they meet again.
bool amends(const StoredGame& next, const StoredGame& held)
{
    return held.outcome() && !held.link.isEmpty() && held.stamp == next.stamp &&
           (held.outcome() != next.outcome() || !standAlike(held.game, next.game));
}

/// The stored name may have been changed since; only a guest's is learnt while the game runs.
Player keptPlayer(const Player& held, const Player& next)
{
    return next.remote ? next : held;
}

/// A game that a restore took away comes back as itself. Any other that is added is a new one.
QUuid uidOfNew(Sql& sql, const StoredGame& stored)
{
    return sql.integer("SELECT id FROM games WHERE uid = ?", {stored.uid}) == 0 ? stored.uid : QUuid();
}

/// A copy of a tournament's game is not the one that was paired.
void unpair(StoredGame& copy)
{
    copy.kind = copy.isFriendly() ? copy.kind : GameKind::Standard;
    copy.tournament = {};
}

/// `forks` if it parts from a game that the library holds.
void insertAnew(Sql& sql, StoredGame& next, bool forks)
{
    // A second try at a game is as good as an undo.
    next.assisted = next.assisted || forks || next.imported;
    next.imported = false;
    next.playedOn.clear();
    next.started = forks || !next.started.isValid() ? next.updated : next.started;
    next.uid = uidOfNew(sql, next);
    if (forks) {
        unpair(next);
    }
    insertGame(sql, next);
}

StoredGame saved(Sql& sql, StoredGame next)
{
    const auto held = selectGame(sql, next.uid);
    next.id = held ? held->id : 0;
    const bool isAmended = held && amends(next, *held);
    if (isAmended) {
        withdrawResult(sql, held->id);
    }
    const bool isFinal = held && (held->outcome() || held->imported) && !isAmended;
    const bool sameMoves = held && standAlike(held->game, next.game);
    const bool sameOutcome = held && held->outcome() == next.outcome();
    if (sameMoves && sameOutcome &&
        (isFinal || (held->clock == next.clock && (held->assisted || !next.assisted)))) {
        if (held->link != next.link) {
            updateLink(sql, next);
            markUnindexed(sql, next.id);
        }
        return *held;
    }

    const bool ours = held && !isFinal && haveSameStart(held->game, next.game) &&
                      (sameMoves || catchesUp(next, *held) || held->stamp == next.stamp);
    // Random, not counted, so that it cannot match by chance in a file that was restored or begun anew.
    next.stamp = static_cast<qint64>(QRandomGenerator::global()->generate64());
    next.updated = QDateTime::currentDateTime();
    if (ours) {
        next.south = keptPlayer(held->south, next.south);
        next.north = keptPlayer(held->north, next.north);
        next.assisted = next.assisted || held->assisted;
        next.kind = held->kind;
        next.tournament = held->tournament;
        updateGame(sql, next);
    } else {
        insertAnew(sql, next, held.has_value());
    }
    if (next.outcome() && next.counts()) {
        recordResult(sql, next);
    }
    if (next.outcome() && !next.tournament.isNull()) {
        TournamentStore(sql).takeResults(next.tournament);
    }
    return next;
}

StoredGame savedWithNotes(Sql& sql, StoredGame next)
{
    const auto held = selectGame(sql, next.uid);
    next.id = held ? held->id : 0;
    if (!held || held->notesStamp != next.notesStamp) {
        next.imported = true;
        next.uid = {};
        unpair(next);
        next.link.clear();
        next.started = next.updated = QDateTime::currentDateTime();
        insertImportedGame(sql, next);
    } else if (held->imported) {
        next.updated = held->updated;
        updateImportedGame(sql, next);
    }
    next.notesStamp = static_cast<qint64>(QRandomGenerator::global()->generate64());
    sql.run("INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?)",
            {next.id, next.notesStamp, next.record, QDateTime::currentMSecsSinceEpoch()});
    markUnindexed(sql, next.id);
    return next;
}

} // namespace

StoredGame GameStore::save(StoredGame stored)
{
    return saved(m_sql, std::move(stored));
}

StoredGame GameStore::saveNotes(StoredGame stored)
{
    return savedWithNotes(m_sql, std::move(stored));
}

bool GameStore::discard(qint64 id)
{
    auto stored = selectGame(m_sql, id);
    if (const auto loser = stored ? stored->loserIfGivenUp() : std::nullopt) {
        stored->declared = {.winner = opponent(*loser), .reason = Outcome::Reason::Resignation};
        return saved(m_sql, *stored).id == id;
    }
    markUnindexed(m_sql, id);
    m_sql.run("DELETE FROM games WHERE id = ? AND (winner IS NULL OR imported)", {id});
    return m_sql.changes() > 0;
}

std::optional<StoredGame> GameStore::load(qint64 id) const
{
    return selectGame(m_sql, id);
}

QList<StoredGame> GameStore::load(const QList<qint64>& ids) const
{
    QList<StoredGame> found;
    for (const qint64 id : ids) {
        if (auto stored = selectGame(m_sql, id)) {
            found.append(std::move(*stored));
        }
    }
    return found;
}

QList<qint64> GameStore::ids() const
{
    return m_sql.integers("SELECT id FROM games ORDER BY id");
}

QList<qint64> GameStore::idsOfPerson(const QString& name) const
{
    return m_sql.integers(
        "SELECT id FROM games WHERE south_player = ?1 OR north_player = ?1 ORDER BY updated_at DESC, id DESC",
        {People(m_sql).find(name)});
}

QList<StoredGame> GameStore::unfinished(int limit, const QString& person, qint64 also) const
{
    QList<StoredGame> found;
    Rows rows = m_sql.run(
        "SELECT id FROM games INDEXED BY games_to_resume WHERE winner IS NULL AND NOT imported "
        "AND (?1 OR ?2 IN (south_player, north_player) OR id = ?3 OR coalesce(south_player, north_player) IS NULL) "
        "ORDER BY id = ?3 DESC, updated_at DESC, id DESC",
        {person.isEmpty(), People(m_sql).find(person), also});
    while (found.size() != limit && rows.next()) {
        if (auto stored = selectGame(m_sql, rows.integer(0))) {
            found.append(std::move(*stored));
        }
    }
    return found;
}

QList<StoredGame> GameStore::linked() const
{
    return load(m_sql.integers("SELECT id FROM games WHERE link IS NOT NULL ORDER BY updated_at DESC"));
}

QList<GameSummary> GameStore::summaries(const QList<qint64>& ids) const
{
    return selectSummaries(m_sql, "JOIN json_each(?) chosen ON chosen.value = games.id ORDER BY chosen.key",
                           {listValue(ids)});
}

QStringList GameStore::rules() const
{
    // It steps through the index from one rules string to the next, and so does not slow down as games are
    // added.
    return m_sql.texts(
        "WITH RECURSIVE used (rules) AS (SELECT min(rules) FROM games UNION ALL "
        "SELECT (SELECT min(rules) FROM games WHERE rules > used.rules) FROM used WHERE rules IS NOT NULL) "
        "SELECT rules FROM used WHERE rules IS NOT NULL");
}

QStringList GameStore::rulesByUse() const
{
    return m_sql.texts("SELECT rules FROM games GROUP BY rules ORDER BY count(*) DESC");
}

} // namespace sowstone
