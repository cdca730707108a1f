#include "app/library/people.h"

#include "app/library/results.h"
#include "app/library/search_index.h"
#include "app/library/search_text.h"
#include "app/library/tournament_store.h"
#include "app/library/uid.h"

namespace sowstone {

qint64 People::find(const Player& person) const
{
    // Names that only the second key joins may be two players from before it, and those stay apart.
    const qint64 id = m_sql.integer("SELECT id FROM players WHERE key = ?", {person.key()});
    return id != 0 ? id : m_sql.integer("SELECT min(id) FROM players WHERE other_key = ?", {person.otherKey()});
}

qint64 People::find(const QString& name) const
{
    return find(Player::person(name).value_or(Player()));
}

QStringList People::names() const
{
    return m_sql.texts("SELECT name FROM players WHERE played_at IS NOT NULL AND name IS NOT NULL "
                       "ORDER BY played_at DESC, id DESC");
}

QStringList People::completions(const QString& typed) const
{
    constexpr qsizetype most = 20;
    const QStringList words = wordsOf(typed);
    QStringList names;
    for (Rows rows = m_sql.run("SELECT name FROM players WHERE key IS NOT NULL ORDER BY key");
         !words.isEmpty() && names.size() < most && rows.next();) {
        const QString name = rows.text(0);
        if (std::ranges::all_of(words, [&name](const QString& word) { return hasWord(name, word); })) {
            names << name;
        }
    }
    return names;
}

qint64 People::enrol(const Player& player, const QDateTime& playedAt)
{
    if (!player.isPerson() || player.name.isEmpty()) {
        return 0;
    }
    qint64 id = find(player);
    if (id == 0) {
        m_sql.run("INSERT INTO players (uid, name, key, other_key) VALUES (?, ?, ?, ?)",
                  {newUid(), player.name, player.key(), player.otherKey()});
        id = m_sql.insertedId();
    }
    if (playedAt.isValid()) {
        // The first spelling typed here stands, even if a file had another.
        m_sql.run("UPDATE players SET name = CASE WHEN played_at IS NULL THEN ? ELSE name END, "
                  "played_at = max(coalesce(played_at, 0), ?) WHERE id = ?",
                  {player.name, playedAt.toMSecsSinceEpoch(), id});
    }
    return id;
}

void People::forgetUnused(const QList<qint64>& rows)
{
    m_sql.run("DELETE FROM players WHERE id IN (SELECT value FROM json_each(?)) AND played_at IS NULL "
              "AND NOT EXISTS (SELECT 1 FROM games WHERE south_player = players.id) "
              "AND NOT EXISTS (SELECT 1 FROM games WHERE north_player = players.id) "
              "AND NOT EXISTS (SELECT 1 FROM entrants WHERE player = players.id)",
              {listValue(rows)});
}

People::Edit People::rename(const QString& name, const QString& typed)
{
    const auto renamed = Player::person(typed);
    if (!renamed || renamed->name.isEmpty()) {
        return tl::unexpected(renamed ? tr("A name cannot be empty.") : renamed.error());
    }
    const qint64 player = find(name);
    if (player == 0) {
        return noSuchPlayer(name);
    }
    if (const qint64 holder = find(*renamed); holder != 0 && holder != player) {
        if (m_sql.integer("SELECT played_at IS NOT NULL FROM players WHERE id = ?", {holder}) != 0) {
            return tl::unexpected(
                tr("There is already a player called \"%1\". Merge the two if they are one person.")
                    .arg(renamed->name));
        }
        if (meetInTournament(player, holder)) {
            return tl::unexpected(
                tr("Another player in the same tournament is called \"%1\".").arg(renamed->name));
        }
        absorb(holder, player); // a name from imported games or wooden boards, which no standing depends on
    }
    m_sql.run("UPDATE players SET name = ?, key = ?, other_key = ? WHERE id = ?",
              {renamed->name, renamed->key(), renamed->otherKey(), player});
    markGamesUnindexed(m_sql, player);
    return {};
}

People::Edit People::merge(const QString& name, const QString& into)
{
    const qint64 from = find(name);
    const qint64 to = find(into);
    if (from == 0 || to == 0) {
        return noSuchPlayer(from == 0 ? name : into);
    }
    if (from == to) {
        return tl::unexpected(tr("Choose two different players to merge."));
    }
    if (meetInTournament(from, to)) {
        return tl::unexpected(tr("These two are in the same tournament, so they cannot be one person."));
    }
    absorb(from, to);
    rebuildStandings(m_sql);
    return {};
}

People::Edit People::remove(const QString& name)
{
    const qint64 player = find(name);
    if (player == 0) {
        return noSuchPlayer(name);
    }
    TournamentStore(m_sql).withdraw(player);
    m_sql.run("UPDATE players SET name = NULL, key = NULL, other_key = NULL, played_at = NULL WHERE id = ?",
              {player});
    markGamesUnindexed(m_sql, player);
    return {};
}

tl::unexpected<QString> People::noSuchPlayer(const QString& name)
{
    return tl::unexpected(tr("There is no player called \"%1\".").arg(name));
}

bool People::meetInTournament(qint64 one, qint64 other) const
{
    return m_sql
        .run(
            "SELECT 1 FROM entrants one JOIN entrants other USING (tournament) WHERE one.player = ? AND other.player = ?",
            {one, other})
        .next();
}

void People::absorb(qint64 from, qint64 to)
{
    markGamesUnindexed(m_sql, from);
    m_sql.run("UPDATE games SET south_player = ? WHERE south_player = ?", {to, from});
    m_sql.run("UPDATE games SET north_player = ? WHERE north_player = ?", {to, from});
    m_sql.run("UPDATE entrants SET player = ? WHERE player = ?", {to, from});
    m_sql.run(
        "UPDATE players SET played_at = (SELECT max(played_at) FROM players WHERE id IN (?1, ?2)) WHERE id = ?2",
        {from, to});
    m_sql.run("DELETE FROM players WHERE id = ?", {from});
}

} // namespace sowstone
