#include "app/library/results.h"

#include "app/library/game_rows.h"
#include "engine/search/levels.h"

#include <algorithm>
#include <array>
#include <map>

namespace sowstone {
namespace {

/// A level plays the same from one game to the next, so its rating is nearly certain.
constexpr double cpuDeviation = 30;

struct Result {
    QString rules;
    std::array<qint64, 2> players; ///< 0 for the computer and for an unnamed person
    std::array<int, 2> stores;
    int southSign; ///< as `Outcome::signFor`
    bool rated;
    Rating cpu;
    qint64 endedAt;
};

/// Keyed by rules and player.
using Standings = std::map<std::pair<QString, qint64>, Standing>;

Rows selectResults(Sql& sql, const QString& condition, std::initializer_list<QVariant> values = {})
{
    // CROSS JOIN makes SQLite walk the results in their own order, with nothing to sort.
    return sql.run(
        "SELECT rules, south_player, north_player, south_store, north_store, rated, cpu_rating, "
        "cpu_deviation, updated_at, winner, reason, south_score, north_score FROM results CROSS JOIN games ON games.id = game " +
            condition + " ORDER BY results.id",
        values);
}

Result resultFrom(const Rows& row)
{
    return {.rules = row.text(0),
            .players = {row.integer(1), row.integer(2)},
            .stores = {row.count(3), row.count(4)},
            .southSign = outcomeFrom(row, 9).value_or(Outcome()).signFor(Side::South),
            .rated = row.count(5) != 0,
            .cpu = {.value = row.real(6), .deviation = row.real(7)},
            .endedAt = row.integer(8)};
}

void addGame(Standing& standing, int score, int sign, const std::optional<Rating>& opponent)
{
    standing.tally.add(sign);
    standing.bestScore = std::max(standing.bestScore, score);
    standing.streak = sign > 0 ? standing.streak + 1 : 0;
    if (opponent) {
        const RatedGame game{.opponent = *opponent, .score = (sign + 1) / 2.0};
        standing.rating = afterPeriod(standing.rating, std::span(&game, 1));
        ++standing.ratedGames;
    }
}

/// The one way from a result to the standings, for a new game and for a rebuild alike.
void addResult(Standings& standings, const Result& result)
{
    if (result.players[0] == result.players[1]) {
        return; // no named person, or one on both sides, as a merge can also leave
    }
    std::array<Standing*, 2> people{};
    std::array before{result.cpu, result.cpu};
    for (const int side : {0, 1}) {
        if (result.players[side] != 0) {
            people[side] = &standings[{result.rules, result.players[side]}];
            before[side] = people[side]->rating;
        }
    }
    for (const int side : {0, 1}) {
        if (people[side] != nullptr) {
            addGame(*people[side], result.stores[side], side == 0 ? result.southSign : -result.southSign,
                    result.rated ? std::optional(before[1 - side]) : std::nullopt);
        }
    }
}

void store(Sql& sql, const Standings& standings)
{
    static const QString statement =
        QString("REPLACE INTO standings (rules, player, %1) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
            .arg(standingColumns);
    for (const auto& [key, standing] : standings) {
        sql.run(statement, {key.first, key.second, standing.rating.value, standing.rating.deviation,
                            standing.rating.volatility, standing.ratedGames, standing.tally.wins,
                            standing.tally.draws, standing.tally.losses, standing.bestScore, standing.streak});
    }
}

} // namespace

Standing standingFrom(const Rows& row)
{
    return {.rating = {.value = row.real(0), .deviation = row.real(1), .volatility = row.real(2)},
            .ratedGames = row.count(3),
            .tally = {.wins = row.count(4), .draws = row.count(5), .losses = row.count(6)},
            .bestScore = row.count(7),
            .streak = row.count(8)};
}

void recordResult(Sql& sql, const StoredGame& stored)
{
    const std::optional<Cpu> cpu = stored.south.cpu ? stored.south.cpu : stored.north.cpu;
    const auto rating = cpu && stored.isRated() ? Ladder::of(stored.game.rules()).ratingOf(*cpu) : std::nullopt;
    sql.run("INSERT INTO results (game, rated, cpu_rating, cpu_deviation) VALUES (?, ?, ?, ?)",
            {stored.id, cpu ? rating.has_value() : stored.isRated(), rating ? QVariant(*rating) : QVariant(),
             rating ? QVariant(cpuDeviation) : QVariant()});

    for (Rows rows = selectResults(sql, "WHERE game = ?", {stored.id}); rows.next();) {
        static const QString select =
            QString("SELECT %1 FROM standings WHERE rules = ? AND player = ?").arg(standingColumns);
        const Result result = resultFrom(rows);
        Standings standings;
        for (const qint64 player : result.players) {
            if (Rows row = sql.run(select, {result.rules, player}); row.next()) {
                standings[{result.rules, player}] = standingFrom(row);
            }
        }
        addResult(standings, result);
        store(sql, standings);
    }
}

void withdrawResult(Sql& sql, qint64 game)
{
    sql.run("DELETE FROM results WHERE game = ?", {game});
    if (sql.changes() > 0) {
        rebuildStandings(sql);
    }
}

void rebuildStandings(Sql& sql)
{
    Standings standings;
    for (Rows rows = selectResults(sql, {}); rows.next();) {
        addResult(standings, resultFrom(rows));
    }
    sql.run("DELETE FROM standings");
    store(sql, standings);
}

void traceRating(Sql& sql, const QString& rules, qint64 player,
                 const std::function<void(qint64 endedAt, const Rating&)>& report)
{
    Standings standings;
    const Standing& traced = standings[{rules, player}];
    for (Rows rows = selectResults(sql, "WHERE rated AND rules = ?", {rules}); rows.next();) {
        const int gamesBefore = traced.ratedGames;
        const Result result = resultFrom(rows);
        addResult(standings, result);
        if (traced.ratedGames != gamesBefore) {
            report(result.endedAt, traced.rating);
        }
    }
}

} // namespace sowstone
