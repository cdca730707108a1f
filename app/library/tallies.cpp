#include "app/library/tallies.h"

#include "app/library/game_rows.h"
#include "app/library/people.h"
#include "app/model/stored_game.h"

namespace sowstone {

namespace {

/// The table `seats`, with a row for each named person of each game that is tallied.
QString withSeats(const QString& select)
{
    static const QString ofSide =
        "SELECT games.id AS id, rules, own.id AS player, own.name AS name, other.name AS opponent, "
        "coalesce(%2_cpu, %2_kind) AS kind, %2_label AS label, winner = '%1' AS won, winner = '%2' AS lost, "
        "results.id IS NOT NULL AS counts FROM games INDEXED BY games_finished_here "
        "JOIN players own ON own.id = %1_player LEFT JOIN players other ON other.id = %2_player "
        "LEFT JOIN results ON game = games.id "
        "WHERE winner IS NOT NULL AND NOT imported AND own.name IS NOT NULL AND %1_player IS NOT %2_player "
        "AND (results.id IS NOT NULL OR reason IN ('score', 'no-move') OR ply > %3)";
    const QString few = QString::number(StoredGame::firstFewMoves);
    return QString("WITH seats AS (%1 UNION ALL %2) %3")
        .arg(ofSide.arg("south", "north", few), ofSide.arg("north", "south", few), select);
}

} // namespace

QStringList Tallies::rulesPlayed(const QString& name) const
{
    return m_sql.texts(
        withSeats("SELECT rules FROM seats WHERE ? OR player = ? GROUP BY rules ORDER BY max(id) DESC"),
        {name.isEmpty(), People(m_sql).find(name)});
}

Career Tallies::career(const QString& name, qint64 without) const
{
    Career career;
    for (Rows row =
             m_sql.run(withSeats("SELECT rules, kind, sum(won), sum(won AND counts) FROM seats "
                                 "WHERE player = ? AND id <> ? GROUP BY rules, kind ORDER BY max(id) DESC"),
                       {People(m_sql).find(name), without});
         row.next();) {
        const QString kind = row.text(1);
        const auto cpu = parseCpu(kind.toStdString());
        career.meetings.append({.rules = row.text(0),
                                .cpu = cpu ? std::optional(*cpu) : std::nullopt,
                                .againstPerson = kind == "person" || kind == "remote",
                                .wins = row.count(2),
                                .unaidedWins = row.count(3)});
    }
    return career;
}

QList<HeadToHead> Tallies::headToHead(const QString& name, const QString& rules) const
{
    return select("opponent, kind, label", "(? OR rules = ?) AND player = ?",
                  {rules.isEmpty(), rules, People(m_sql).find(name)});
}

QList<HeadToHead> Tallies::rivalries() const
{
    QList<HeadToHead> pairs = select("opponent, kind, label", "opponent IS NOT NULL", {});
    pairs.removeIf([](const HeadToHead& pair) {
        return std::tie(pair.tally.wins, pair.opponent.name) < std::tie(pair.tally.losses, pair.name);
    });
    return pairs;
}

QList<HeadToHead> Tallies::unrated(const QString& rules) const
{
    return select("NULL, NULL, NULL", "rules = ? AND NOT counts", {rules});
}

QList<HeadToHead> Tallies::select(const QString& opponent, const QString& condition,
                                  std::initializer_list<QVariant> values) const
{
    const QString statement =
        QString("SELECT name, %1, sum(won), sum(NOT won AND NOT lost), sum(lost) FROM seats "
                "WHERE %2 GROUP BY 1, 2, 3, 4 ORDER BY count(*) DESC, 1, 2 NULLS LAST, 3, 4")
            .arg(opponent, condition);
    QList<HeadToHead> found;
    for (Rows row = m_sql.run(withSeats(statement), values); row.next();) {
        found.append({row.text(0),
                      playerFrom(row, 1),
                      {.wins = row.count(4), .draws = row.count(5), .losses = row.count(6)}});
    }
    return found;
}

} // namespace sowstone
