#include "app/storage/game_rows.h"

#include "app/words/strings.h"

#include <array>

namespace sowstone {
namespace {

constexpr const char* playerColumns = "south.name, south_cpu, north.name, north_cpu";
constexpr const char* gamesWithPlayers = "games LEFT JOIN players south ON south.id = south_player "
                                         "LEFT JOIN players north ON north.id = north_player";

constexpr std::array<std::pair<GameResult, const char*>, 3> winners{
    {{GameResult::SouthWon, "south"}, {GameResult::NorthWon, "north"}, {GameResult::Draw, "draw"}}};

QVariant winnerValue(GameResult result)
{
    for (const auto& [known, word] : winners) {
        if (known == result) {
            return word;
        }
    }
    return {};
}

GameResult resultFrom(const QString& winner)
{
    for (const auto& [result, word] : winners) {
        if (winner == QLatin1String(word)) {
            return result;
        }
    }
    return GameResult::Unfinished;
}

QVariant cpuValue(const Player& player)
{
    return player.cpu ? QVariant(player.toString()) : QVariant();
}

QVariant lineValue(const Game& game)
{
    return textValue(toQString(toString(game.line())));
}

/// The row of a named person, which is added if need be; null for anyone else.
QVariant enrol(Sql& sql, const Player& player, const StoredGame& stored)
{
    if (player.cpu || player.name.isEmpty()) {
        return {};
    }
    qint64 id = findPlayer(sql, player);
    if (id == 0) {
        id = sql.run("INSERT INTO players (name, key) VALUES (?, ?)", {player.name, player.key()}).insertedId();
    }
    if (stored.importedRecord.isEmpty()) {
        // The first spelling typed here stands, even if a file had another.
        sql.run("UPDATE players SET name = CASE WHEN played_at IS NULL THEN ? ELSE name END, played_at = ? "
                "WHERE id = ?",
                {player.name, stored.updated.toMSecsSinceEpoch(), id});
    }
    return id;
}

std::optional<Game> replayed(const QString& rulesText, const QString& startText, const QString& line,
                             qint64 ply)
{
    const auto rules = parseRules(rulesText.toStdString());
    if (!rules) {
        return std::nullopt;
    }
    const auto start = parsePosition(startText.toStdString(), *rules);
    const auto moves = parseMoves(line.toStdString(), rules->pits);
    if (!start || !moves) {
        return std::nullopt;
    }
    Game game(*rules, *start);
    for (const Cell pit : *moves) {
        if (!game.play(pit)) {
            return std::nullopt;
        }
    }
    return game.goTo(static_cast<std::size_t>(ply)) ? std::optional(std::move(game)) : std::nullopt;
}

} // namespace

qint64 findPlayer(Sql& sql, const Player& player)
{
    return sql.integer("SELECT id FROM players WHERE key = ?", {player.key()});
}

Player playerFrom(const Rows& row, int column)
{
    if (const auto cpu = parseCpu(row.text(column + 1).toStdString())) {
        return {.cpu = *cpu};
    }
    return {.name = row.text(column)};
}

void insertGame(Sql& sql, StoredGame& stored, GameResult result)
{
    const Game& game = stored.game;
    stored.id = sql.run("INSERT INTO games (rules, south_player, south_cpu, north_player, north_cpu, "
                        "south_store, north_store, winner, assisted, imported, started_at, updated_at, stamp, "
                        "start, ply, line) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        {toQString(game.rules()), enrol(sql, stored.south, stored), cpuValue(stored.south),
                         enrol(sql, stored.north, stored), cpuValue(stored.north),
                         game.position().store(Side::South), game.position().store(Side::North),
                         winnerValue(result), stored.assisted, !stored.importedRecord.isEmpty(),
                         stored.started.toMSecsSinceEpoch(), stored.updated.toMSecsSinceEpoch(), stored.stamp,
                         toQString(game.start()), static_cast<qint64>(game.ply()), lineValue(game)})
                    .insertedId();
}

void updateGame(Sql& sql, const StoredGame& stored)
{
    const Game& game = stored.game;
    sql.run("UPDATE games SET south_store = ?, north_store = ?, winner = ?, assisted = ?, updated_at = ?, "
            "stamp = ?, ply = ?, line = ? WHERE id = ?",
            {game.position().store(Side::South), game.position().store(Side::North),
             winnerValue(resultOf(game.position())), stored.assisted, stored.updated.toMSecsSinceEpoch(),
             stored.stamp, static_cast<qint64>(game.ply()), lineValue(game), stored.id});
}

std::optional<StoredGame> selectGame(Sql& sql, qint64 id)
{
    static const QString statement =
        QString("SELECT %1, rules, start, line, ply, assisted, started_at, updated_at, record, stamp FROM %2 "
                "LEFT JOIN imports ON game = games.id WHERE games.id = ?")
            .arg(playerColumns, gamesWithPlayers);
    Rows row = sql.run(statement, {id});
    auto game = row.next() ? replayed(row.text(4), row.text(5), row.text(6), row.integer(7)) : std::nullopt;
    if (!game) {
        return std::nullopt;
    }
    return StoredGame{.id = id,
                      .game = std::move(*game),
                      .south = playerFrom(row, 0),
                      .north = playerFrom(row, 2),
                      .assisted = row.count(8) != 0,
                      .started = QDateTime::fromMSecsSinceEpoch(row.integer(9)),
                      .updated = QDateTime::fromMSecsSinceEpoch(row.integer(10)),
                      .importedRecord = row.text(11),
                      .stamp = row.integer(12)};
}

QList<GameSummary> selectSummaries(Sql& sql, const QString& clauses, std::initializer_list<QVariant> values)
{
    static const QString select =
        QString("SELECT %1, games.id, rules, substr(line, 1, ply), south_store, north_store, winner, "
                "(SELECT rated FROM results WHERE game = games.id) AND south_player IS NOT north_player, "
                "imported, updated_at FROM %2 ")
            .arg(playerColumns, gamesWithPlayers);
    QList<GameSummary> summaries;
    for (Rows row = sql.run(select + clauses, values); row.next();) {
        summaries.append({.id = row.integer(4),
                          .rules = row.text(5),
                          .south = playerFrom(row, 0),
                          .north = playerFrom(row, 2),
                          .moves = row.text(6),
                          .southStore = row.count(7),
                          .northStore = row.count(8),
                          .result = resultFrom(row.text(9)),
                          .rated = row.count(10) != 0,
                          .imported = row.count(11) != 0,
                          .updated = QDateTime::fromMSecsSinceEpoch(row.integer(12))});
    }
    return summaries;
}

} // namespace sowstone
