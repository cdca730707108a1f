#include "app/library/leaderboard.h"

#include "app/library/people.h"
#include "app/library/results.h"
#include "engine/rules/house_rules.h"
#include "engine/search/levels.h"

namespace sowstone {

namespace {

/// The level that a computer player was, or that its rating was as good as; 0 for none.
int levelOf(const Cpu& cpu, double rating, const Rules& rules)
{
    if (cpu.kind != Cpu::Kind::Rating) {
        return cpu.kind == Cpu::Kind::Level ? cpu.strength : 0;
    }
    const Ladder ladder = Ladder::of(rules);
    int reached = 0;
    for (const int level : ladder.levels()) {
        reached = ladder.ratingOf({.strength = level}).value_or(Cpu::maxRating) <= rating ? level : reached;
    }
    return reached;
}

} // namespace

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

QMap<QString, int> Leaderboard::levelsBeaten(const QString& name) const
{
    QMap<QString, int> levels;
    for (
        Rows row = m_sql.run(
            "SELECT rules, coalesce(south_cpu, north_cpu) AS cpu, max(cpu_rating) FROM games JOIN results ON game = games.id "
            "WHERE (south_player = ?1 AND winner = 'south') OR (north_player = ?1 AND winner = 'north') "
            "GROUP BY rules, cpu",
            {People(m_sql).find(name)});
        row.next();) {
        const auto rules = parseRules(row.text(0).toStdString());
        const auto cpu = parseCpu(row.text(1).toStdString());
        if (const int level = rules && cpu ? levelOf(*cpu, row.real(2), *rules) : 0;
            level > levels.value(row.text(0))) {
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

} // namespace sowstone
