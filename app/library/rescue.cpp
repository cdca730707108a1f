#include "app/library/rescue.h"

#include "app/library/collections.h"
#include "app/library/game_rows.h"
#include "app/library/people.h"
#include "app/library/results.h"
#include "app/library/row_copy.h"
#include "app/library/salvage.h"
#include "app/library/search_index.h"
#include "app/library/uid.h"
#include "app/tournament/tournament.h"

namespace sowstone {
namespace {

QUuid uidOrNew(const QUuid& uid)
{
    return uid.isNull() ? newUid() : uid;
}

/// Brings the rows of a salvaged library into a sound one. Both know a row by its uid, and have their own
/// numbers.
class Merger {
public:
    Merger(Sql& from, Sql& to)
        : m_from(from), m_to(to), m_wasEmpty(to.integer("SELECT max(id) FROM games") == 0)
    {
    }

    int games()
    {
        for (Rows rows = m_from.run("SELECT * FROM games ORDER BY id"); rows.next();) {
            if (const auto stored = selectGame(m_from, rows.integer(0))) {
                addGame(rows, *stored);
            }
        }
        if (!m_added.isEmpty()) {
            addResults();
            rebuildStandings(m_to);
        }
        return static_cast<int>(m_added.size());
    }

    int tournaments()
    {
        int added = 0;
        for (Rows rows = m_from.run("SELECT id, uid, updated_at, json FROM tournaments ORDER BY id");
             rows.next();) {
            const QUuid uid = uidOrNew(rows.uid(1));
            if (!tournamentFrom(rows.text(3)) ||
                m_to.integer("SELECT 1 FROM tournaments WHERE uid = ? AND updated_at >= ?",
                             {uid, rows.integer(2)}) != 0) {
                continue;
            }
            m_to.run("INSERT INTO tournaments (uid, updated_at, json) VALUES (?1, ?2, ?3) "
                     "ON CONFLICT (uid) DO UPDATE SET updated_at = ?2, json = ?3",
                     {uid, rows.integer(2), rows.text(3)});
            const qint64 id = m_to.integer("SELECT id FROM tournaments WHERE uid = ?", {uid});
            for (Rows entrants =
                     m_from.run("SELECT seed, player FROM entrants WHERE tournament = ?", {rows.integer(0)});
                 entrants.next();) {
                m_to.run("INSERT OR IGNORE INTO entrants VALUES (?, ?, ?)",
                         {id, entrants.integer(0), person(entrants.integer(1))});
            }
            ++added;
        }
        return added;
    }

    /// After `games`.
    void collections()
    {
        Collections here(m_to);
        for (Rows rows = m_from.run("SELECT id, uid, name, file FROM collections ORDER BY id"); rows.next();) {
            const qint64 id = here.adopt(rows.uid(1), rows.text(2), rows.text(3));
            for (Rows games =
                     m_from.run("SELECT game, run FROM collected WHERE collection = ?", {rows.integer(0)});
                 games.next();) {
                const qint64 game = games.integer(0);
                here.enter(id, m_added.value(game, m_held.value(game)), games.value(1));
            }
        }
    }

private:
    /// One whose row is lost becomes a person without a name, so that the opponents' ratings stay as they were.
    QVariant person(qint64 formerId)
    {
        if (formerId == 0) {
            return {};
        }
        qint64& id = m_people[formerId];
        if (id != 0) {
            return id;
        }
        Rows row = m_from.run("SELECT uid, name, played_at FROM players WHERE id = ?", {formerId});
        const bool isKnown = row.next();
        const QUuid uid = uidOrNew(isKnown ? row.uid(0) : QUuid());
        const Player named{.name = isKnown ? row.text(1) : QString()};
        id = m_to.integer("SELECT id FROM players WHERE uid = ?", {uid});
        if (id == 0) {
            id = m_wasEmpty ? m_to.integer("SELECT id FROM players WHERE key = ?", {named.key()})
                            : People(m_to).find(named);
        }
        if (id == 0) {
            const bool hasName = !named.name.isEmpty();
            m_to.run("INSERT INTO players (uid, name, key, other_key) VALUES (?, ?, ?, ?)",
                     {uid, hasName ? named.name : QString(), hasName ? named.key() : QString(),
                      hasName ? named.otherKey() : QString()});
            id = m_to.insertedId();
        }
        if (isKnown && !row.isNull(2)) {
            m_to.run(
                "UPDATE players SET played_at = max(coalesce(played_at, 0), ?) WHERE id = ? AND name IS NOT NULL",
                {row.integer(2), id});
        }
        return id;
    }

    void addGame(const Rows& row, const StoredGame& stored)
    {
        const auto held = selectGame(m_to, stored.uid);
        if (held && (held->outcome() || held->imported || held->updated >= stored.updated)) {
            copyRows(m_from, m_to, "notes", "game", stored.id, {{"game", held->id}});
            markUnindexed(m_to, held->id);
            m_held.insert(stored.id, held->id);
            return;
        }
        // A spoilt number could be huge, and the index is walked up to the largest.
        constexpr qint64 largestNumber = 100'000'000;
        QVariant id = m_wasEmpty && stored.id < largestNumber ? QVariant(stored.id) : QVariant();
        QList<qint64> itsCollections;
        if (held) {
            id = held->id; // it was played on after the copy that this library was restored from
            itsCollections = m_to.integers("SELECT collection FROM collected WHERE game = ?", {id});
            m_to.run("DELETE FROM games WHERE id = ?", {id});
        }
        const auto seat = [&](const QString& column) {
            return person(m_from.integer("SELECT " + column + " FROM games WHERE id = ?", {stored.id}));
        };
        if (!copyRow(row, m_to, "games",
                     {{"id", id},
                      {"uid", uidOrNew(stored.uid)},
                      {"south_player", seat("south_player")},
                      {"north_player", seat("north_player")}})) {
            return;
        }
        const qint64 added = m_to.insertedId();
        m_added.insert(stored.id, added);
        copyRows(m_from, m_to, "imports", "game", stored.id, {{"game", added}});
        copyRows(m_from, m_to, "notes", "game", stored.id, {{"game", added}});
        for (const qint64 collection : std::as_const(itsCollections)) {
            Collections(m_to).enter(collection, added);
        }
        markUnindexed(m_to, added);
        if (stored.outcome() && stored.counts() &&
            m_from.integer("SELECT id FROM results WHERE game = ?", {stored.id}) == 0) {
            m_withoutResult << added;
        }
    }

    void addResults()
    {
        for (Rows rows = m_from.run("SELECT * FROM results ORDER BY id"); rows.next();) {
            if (const qint64 game = m_added.value(rows.integer(1)); game != 0) {
                copyRow(rows, m_to, "results", {{"id", QVariant()}, {"game", game}});
            }
        }
        for (const qint64 game : std::as_const(m_withoutResult)) {
            recordResult(m_to, *selectGame(m_to, game));
        }
        if (!m_wasEmpty || !m_withoutResult.isEmpty()) {
            m_to.runScript(
                "CREATE TEMPORARY TABLE ordered AS SELECT game, rated, cpu_rating, cpu_deviation FROM results "
                "JOIN games ON games.id = game ORDER BY updated_at, results.id;"
                "DELETE FROM results;"
                "INSERT INTO results (game, rated, cpu_rating, cpu_deviation) SELECT * FROM ordered ORDER BY rowid;"
                "DROP TABLE ordered");
        }
    }

    Sql& m_from;
    Sql& m_to;
    bool m_wasEmpty;
    // These three go from a number there to the number here.
    QHash<qint64, qint64> m_people;
    QHash<qint64, qint64> m_added;
    QHash<qint64, qint64> m_held; // the games that were here already
    QList<qint64> m_withoutResult;
};

} // namespace

Database::Rescued rescueInto(Sql& sql, const QString& damagedFile)
{
    Sql salvaged;
    salvage(damagedFile, salvaged);
    Merger merger(salvaged, sql);
    const Database::Rescued rescued{.games = merger.games(), .tournaments = merger.tournaments()};
    merger.collections();
    return rescued;
}

} // namespace sowstone
