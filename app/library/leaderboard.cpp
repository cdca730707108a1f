#include "app/library/leaderboard.h"

#include "app/library/people.h"
#include "app/library/results.h"

namespace sowstone {

QStringList Leaderboard::rulesPlayed() const
{
    return m_sql.texts("SELECT rules FROM standings JOIN players ON id = player "
                       "WHERE name IS NOT NULL "
                       "GROUP BY rules ORDER BY sum(wins + draws + losses) DESC, rules");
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

QList<RatingPoint> Leaderboard::ratingHistory(const QString& name, const QString& rules) const
{
    QList<RatingPoint> points;
    traceRating(m_sql, rules, People(m_sql).find(name), [&points](qint64 endedAt, const Rating& rating) {
        points.append({.time = endedAt, .rating = rating.value});
    });
    return points;
}

} // namespace sowstone
