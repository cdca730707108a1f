#include "app/library/leaderboard.h"

#include "app/library/game_rows.h"
#include "app/library/people.h"
#include "app/library/results.h"
#include "engine/search/levels.h"

namespace sowstone {

QStringList Leaderboard::rulesPlayed(const QString& name) const
{
    return m_sql.texts("SELECT rules FROM standings JOIN players ON id = player "
                       "WHERE name IS NOT NULL AND (? OR player = ?) "
                       "GROUP BY rules ORDER BY sum(wins + draws + losses) DESC, rules",
                       {name.isEmpty(), People(m_sql).find(name)});
}

QList<Standing> Leaderboard::standings(const QString& rules) const
{
    static const QString select = QString("SELECT %1, name FROM standings JOIN players ON id = player "
                                          "WHERE rules = ? AND name IS NOT NULL "
                                          "ORDER BY rated_games = 0, rating DESC, wins DESC, key")
                                      .arg(standingColumns);
    QList<Standing> table;
    for (Rows rows = m_sql.run(select, {rules}); rows.next();) {
        Standing& standing = table.emplace_back(standingFrom(rows));
        standing.rank = static_cast<int>(table.size());
        standing.name = rows.text(standingColumnCount);
    }
    return table;
}

Standing Leaderboard::standingOf(const QString& name, const QString& rules) const
{
    static const QString select =
        QString("SELECT %1 FROM standings WHERE rules = ? AND player = ?").arg(standingColumns);
    Rows row = m_sql.run(select, {rules, People(m_sql).find(name)});
    return row.next() ? standingFrom(row) : Standing();
}

QMap<QString, int> Leaderboard::levelsBeaten(const QString& name) const
{
    QMap<QString, int> levels;
    for (Rows row = m_sql.run(
             "SELECT rules, max(cpu_rating) FROM games JOIN results ON game = games.id "
             "WHERE (south_player = ?1 AND winner = 'south') OR (north_player = ?1 AND winner = 'north') "
             "GROUP BY rules",
             {People(m_sql).find(name)});
         row.next();) {
        for (int level = 1; level <= Cpu::maxLevel && levelRating(level) <= row.real(1); ++level) {
            levels[row.text(0)] = level;
        }
    }
    return levels;
}

QList<RatingPoint> Leaderboard::ratingHistory(const QString& name, const QString& rules) const
{
    QList<RatingPoint> points;
    traceRating(m_sql, rules, People(m_sql).find(name), [&points](qint64 endedAt, const Rating& rating) {
        points.append({.time = endedAt, .rating = rating.value});
    });
    return points;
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
    const qint64 player = People(m_sql).find(name);
    QList<HeadToHead> opponents;
    for (Rows row = m_sql.run(statement, {player, rules, player, rules}); row.next();) {
        opponents.append({.opponent = playerFrom(row, 0),
                          .tally = {.wins = row.count(3), .draws = row.count(4), .losses = row.count(5)}});
    }
    return opponents;
}

} // namespace sowstone
