#include "app/library/leaderboard.h"

#include "app/library/database.h"
#include "app/library/game_rows.h"
#include "app/library/results.h"
#include "app/library/search_index.h"
#include "engine/search/levels.h"

namespace sowstone {
namespace {

qint64 findName(Sql& sql, const QString& name)
{
    return findPlayer(sql, Player::person(name).value_or(Player()));
}

tl::unexpected<QString> noSuchPlayer(const QString& name)
{
    return tl::unexpected(Leaderboard::tr("There is no player called \"%1\".").arg(name));
}

void moveGames(Sql& sql, qint64 from, qint64 to)
{
    markGamesUnindexed(sql, from);
    sql.run("UPDATE games SET south_player = ? WHERE south_player = ?", {to, from});
    sql.run("UPDATE games SET north_player = ? WHERE north_player = ?", {to, from});
    sql.run(
        "UPDATE players SET played_at = (SELECT max(played_at) FROM players WHERE id IN (?, ?)) WHERE id = ?",
        {from, to, to});
    sql.run("DELETE FROM players WHERE id = ?", {from});
}

/// Runs a query, and makes a list of what `item` reads from each row.
template<class Item>
auto collect(Rows rows, Item item)
{
    QList<decltype(item(rows))> items;
    while (rows.next()) {
        items.append(item(rows));
    }
    return items;
}

} // namespace

QStringList Leaderboard::rulesPlayed(const QString& name) const
{
    QStringList rules;
    m_library.m_database->read([&](Sql& sql) {
        rules = collect(sql.run("SELECT rules FROM standings JOIN players ON id = player "
                                "WHERE name IS NOT NULL AND (? OR player = ?) "
                                "GROUP BY rules ORDER BY sum(wins + draws + losses) DESC, rules",
                                {name.isEmpty(), findName(sql, name)}),
                        [](const Rows& row) { return row.text(0); });
    });
    return rules;
}

QList<Standing> Leaderboard::standings(const QString& rules) const
{
    QList<Standing> table;
    m_library.m_database->read([&](Sql& sql) {
        int rank = 0;
        table = collect(sql.run(QString("SELECT %1, name FROM standings JOIN players ON id = player "
                                        "WHERE rules = ? AND name IS NOT NULL "
                                        "ORDER BY rated_games = 0, rating DESC, wins DESC, key")
                                    .arg(standingColumns),
                                {rules}),
                        [&rank](const Rows& row) {
                            Standing standing = standingFrom(row);
                            standing.rank = ++rank;
                            standing.name = row.text(standingColumnCount);
                            return standing;
                        });
    });
    return table;
}

Standing Leaderboard::standingOf(const QString& name, const QString& rules) const
{
    Standing standing;
    m_library.m_database->read([&](Sql& sql) {
        static const QString select =
            QString("SELECT %1 FROM standings WHERE rules = ? AND player = ?").arg(standingColumns);
        standing = collect(sql.run(select, {rules, findName(sql, name)}), standingFrom).value(0);
    });
    return standing;
}

QMap<QString, int> Leaderboard::levelsBeaten(const QString& name) const
{
    QMap<QString, int> levels;
    m_library.m_database->read([&](Sql& sql) {
        const qint64 player = findName(sql, name);
        for (Rows row = sql.run(
                 "SELECT rules, max(cpu_rating) FROM games JOIN results ON game = games.id "
                 "WHERE (south_player = ? AND winner = 'south') OR (north_player = ? AND winner = 'north') "
                 "GROUP BY rules",
                 {player, player});
             row.next();) {
            for (int level = 1; level <= Cpu::maxLevel && levelRating(level) <= row.real(1); ++level) {
                levels[row.text(0)] = level;
            }
        }
    });
    return levels;
}

QList<RatingPoint> Leaderboard::ratingHistory(const QString& name, const QString& rules) const
{
    QList<RatingPoint> history;
    m_library.m_database->read([&](Sql& sql) {
        QList<RatingPoint> points;
        traceRating(sql, rules, findName(sql, name), [&points](qint64 endedAt, const Rating& rating) {
            points.append({.time = endedAt, .rating = rating.value});
        });
        history = points;
    });
    return history;
}

QList<HeadToHead> Leaderboard::headToHead(const QString& name, const QString& rules) const
{
    static const QString fromSide =
        "SELECT %2_player AS opponent, %2_cpu AS cpu, %2_label AS label, winner = '%1' AS won, winner = '%2' AS lost "
        "FROM games JOIN results ON game = games.id "
        "WHERE %1_player = ? AND rules = ? AND %2_player IS NOT %1_player";
    static const QString statement =
        QString(
            "SELECT name, cpu, label, sum(won), sum(NOT won AND NOT lost), sum(lost) FROM (%1 UNION ALL %2) "
            "LEFT JOIN players ON id = opponent GROUP BY name, cpu, label ORDER BY count(*) DESC, cpu, label, name")
            .arg(fromSide.arg("south", "north"), fromSide.arg("north", "south"));
    QList<HeadToHead> opponents;
    m_library.m_database->read([&](Sql& sql) {
        const qint64 player = findName(sql, name);
        opponents = collect(sql.run(statement, {player, rules, player, rules}), [](const Rows& row) {
            return HeadToHead{.opponent = playerFrom(row, 0),
                              .tally = {.wins = row.count(3), .draws = row.count(4), .losses = row.count(5)}};
        });
    });
    return opponents;
}

Leaderboard::Edit Leaderboard::rename(const QString& name, const QString& typed)
{
    const auto renamed = Player::person(typed);
    if (!renamed || renamed->name.isEmpty()) {
        return tl::unexpected(renamed ? tr("A name cannot be empty.") : renamed.error());
    }
    return edit([&](Sql& sql) -> Edit {
        const qint64 player = findName(sql, name);
        if (player == 0) {
            return noSuchPlayer(name);
        }
        if (const qint64 holder = findPlayer(sql, *renamed); holder != 0 && holder != player) {
            if (sql.integer("SELECT played_at IS NOT NULL FROM players WHERE id = ?", {holder}) != 0) {
                return tl::unexpected(
                    tr("There is already a player called \"%1\". Merge the two if they are one person.")
                        .arg(renamed->name));
            }
            moveGames(sql, holder, player); // a name from imported games, which no standing depends on
        }
        sql.run("UPDATE players SET name = ?, key = ?, other_key = ? WHERE id = ?",
                {renamed->name, renamed->key(), renamed->otherKey(), player});
        markGamesUnindexed(sql, player);
        return {};
    });
}

Leaderboard::Edit Leaderboard::merge(const QString& name, const QString& into)
{
    return edit([&](Sql& sql) -> Edit {
        const qint64 from = findName(sql, name);
        const qint64 to = findName(sql, into);
        if (from == 0 || to == 0) {
            return noSuchPlayer(from == 0 ? name : into);
        }
        if (from == to) {
            return tl::unexpected(tr("Choose two different players to merge."));
        }
        moveGames(sql, from, to);
        rebuildStandings(sql);
        return {};
    });
}

Leaderboard::Edit Leaderboard::remove(const QString& name)
{
    return edit([&](Sql& sql) -> Edit {
        const qint64 player = findName(sql, name);
        if (player == 0) {
            return noSuchPlayer(name);
        }
        sql.run("UPDATE players SET name = NULL, key = NULL, other_key = NULL, played_at = NULL WHERE id = ?",
                {player});
        markGamesUnindexed(sql, player);
        return {};
    });
}

Leaderboard::Edit Leaderboard::rebuild()
{
    return edit([](Sql& sql) -> Edit {
        rebuildStandings(sql);
        return {};
    });
}

Leaderboard::Edit Leaderboard::edit(const std::function<Edit(Sql&)>& work)
{
    Edit outcome;
    if (!m_library.m_database->write([&](Sql& sql) { outcome = work(sql); })) {
        return tl::unexpected(m_library.failure());
    }
    if (outcome) {
        emit m_library.changed();
    }
    return outcome;
}

} // namespace sowstone
