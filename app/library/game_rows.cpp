#include "app/library/game_rows.h"

#include "app/library/people.h"
#include "app/library/search_index.h"
#include "app/library/uid.h"
#include "app/records/record_glance.h"
#include "app/text/strings.h"

#include <array>

namespace sowstone {
namespace {

constexpr const char* playerColumns =
    "south.name, coalesce(south_cpu, south_kind), south_label, north.name, coalesce(north_cpu, north_kind), north_label";
constexpr const char* outcomeColumns = "winner, reason, south_score, north_score";
constexpr const char* gamesWithPlayers =
    "games LEFT JOIN players south ON south.id = south_player "
    "LEFT JOIN players north ON north.id = north_player "
    "LEFT JOIN imports ON imports.game = games.id LEFT JOIN notes ON notes.game = games.id";
constexpr const char* recordColumn = "coalesce(notes.record, imports.record, source)";

/// For `outcomeColumns`.
std::array<QVariant, 4> outcomeValues(const std::optional<Outcome>& outcome)
{
    if (!outcome) {
        return {};
    }
    const auto& score = outcome->score;
    return {winnerName(*outcome), toQString(toString(outcome->reason)), score ? score->south : QVariant(),
            score ? score->north : QVariant()};
}

/// For `clock`, `clock_times` and `clock_spent`.
std::array<QVariant, 3> clockValues(const std::optional<ClockState>& clock)
{
    if (!clock) {
        return {};
    }
    QStringList times;
    for (const std::chrono::milliseconds time : clock->times) {
        times << QString::number(time.count());
    }
    return {toQString(toString(clock->control)), times.join(' '), static_cast<qint64>(clock->spent.count())};
}

std::optional<ClockState> clockFrom(const Rows& row, int column)
{
    const auto control = parseTimeControl(row.text(column).toStdString());
    if (!control) {
        return std::nullopt;
    }
    ClockState clock{.control = *control, .spent = std::chrono::milliseconds(row.integer(column + 2))};
    for (const QString& time : row.text(column + 1).split(' ', Qt::SkipEmptyParts)) {
        clock.times.emplace_back(time.toLongLong());
    }
    return clock;
}

QVariant labelValue(const Player& player)
{
    return player.engine || player.remote ? textValue(player.name) : QVariant();
}

QVariant linkValue(const StoredGame& stored)
{
    return stored.link.isEmpty() ? QVariant() : stored.link;
}

QVariant cpuValue(const Player& player)
{
    return player.cpu ? QVariant(player.toString()) : QVariant();
}

/// Moves of more than a letter each end in a space, by which a list tells them apart without the rules.
QVariant lineValue(const Game& game)
{
    const bool spaced = game.rules().hasLongMoves() && !game.line().empty();
    return textValue(toQString(game.line()) + (spaced ? " " : ""));
}

/// The row of a named person, which is added if need be; null for anyone else.
QVariant enrol(Sql& sql, const Player& player, const StoredGame& stored)
{
    const qint64 id = People(sql).enrol(player, stored.imported ? QDateTime() : stored.updated);
    return id == 0 ? QVariant() : id;
}

std::optional<Game> replayed(const QString& rulesText, const QString& startText, const QString& line,
                             qint64 ply)
{
    const auto rules = parseRules(rulesText.toStdString());
    if (!rules) {
        return std::nullopt;
    }
    const auto start = parsePosition(startText.toStdString(), *rules);
    const auto moves = parseMoves(line.toStdString(), *rules);
    if (!start || !moves) {
        return std::nullopt;
    }
    Game game(*rules, *start);
    return game.playAll(*moves, true) && game.goTo(static_cast<std::size_t>(ply))
               ? std::optional(std::move(game))
               : std::nullopt;
}

/// A wooden board's are those that were reported.
int storeOf(const StoredGame& stored, Side side)
{
    if (!stored.isReported()) {
        return stored.game.position().tally(side);
    }
    const Outcome::Score score = stored.declared->score.value_or(Outcome::Score{0, 0});
    return side == Side::South ? score.south : score.north;
}

} // namespace

QString firstMoves(const QString& line, int count)
{
    return line.contains(' ') && count > 0 ? line.section(' ', 0, count - 1) : line.left(count);
}

Player playerFrom(const Rows& row, int column)
{
    if (row.text(column + 1) == "remote") {
        return {.name = row.text(column + 2), .remote = true};
    }
    if (const auto cpu = parseCpu(row.text(column + 1).toStdString())) {
        return {.cpu = *cpu};
    }
    if (!row.isNull(column + 2)) {
        return {.name = row.text(column + 2), .engine = QString()};
    }
    return {.name = row.text(column)};
}

std::optional<Outcome> outcomeFrom(const Rows& row, int column)
{
    if (row.isNull(column)) {
        return std::nullopt;
    }
    Outcome outcome{
        .reason = parseOutcomeReason(row.text(column + 1).toStdString()).value_or(Outcome::Reason::Recorded)};
    if (const QString winner = row.text(column); winner != "draw") {
        outcome.winner = winner == "south" ? Side::South : Side::North;
    }
    if (!row.isNull(column + 2)) {
        outcome.score = {row.count(column + 2), row.count(column + 3)};
    }
    return outcome;
}

void insertGame(Sql& sql, StoredGame& stored)
{
    static const QString statement =
        QString(
            "INSERT INTO games (rules, south_kind, south_player, south_cpu, south_label, north_kind, north_player, "
            "north_cpu, north_label, south_store, north_store, %1, clock, clock_times, clock_spent, assisted, imported, "
            "played_on, source, started_at, updated_at, stamp, start, ply, line, link, uid, kind, tournament) VALUES (%2?)")
            .arg(outcomeColumns, QString("?, ").repeated(31));
    const Game& game = stored.game;
    const auto [winner, reason, southScore, northScore] = outcomeValues(stored.outcome());
    const auto [clock, times, spent] = clockValues(stored.clock);
    stored.uid = stored.uid.isNull() ? newUid() : stored.uid;
    sql.run(statement, {toQString(game.rules()),
                        stored.south.kindName(),
                        enrol(sql, stored.south, stored),
                        cpuValue(stored.south),
                        labelValue(stored.south),
                        stored.north.kindName(),
                        enrol(sql, stored.north, stored),
                        cpuValue(stored.north),
                        labelValue(stored.north),
                        storeOf(stored, Side::South),
                        storeOf(stored, Side::North),
                        winner,
                        reason,
                        southScore,
                        northScore,
                        clock,
                        times,
                        spent,
                        stored.assisted,
                        stored.imported,
                        stored.playedOn,
                        stored.imported ? QVariant() : stored.record,
                        stored.started.toMSecsSinceEpoch(),
                        stored.updated.toMSecsSinceEpoch(),
                        stored.stamp,
                        toQString(game.start()),
                        static_cast<qint64>(game.ply()),
                        lineValue(game),
                        linkValue(stored),
                        stored.uid,
                        nameOf(stored.kind),
                        stored.tournament.isNull() ? QVariant() : stored.tournament});
    stored.id = sql.insertedId();
    markUnindexed(sql, stored.id);
}

void insertImportedGame(Sql& sql, StoredGame& stored, std::optional<qint64> run)
{
    insertGame(sql, stored);
    sql.run("INSERT INTO imports (game, fingerprint, record, run) VALUES (?, ?, ?, ?)",
            {stored.id, stored.fingerprint, textValue(stored.record), run ? QVariant(*run) : QVariant()});
}

void updateGame(Sql& sql, const StoredGame& stored)
{
    const Game& game = stored.game;
    const auto [clock, times, spent] = clockValues(stored.clock);
    sql.run("UPDATE games SET south_store = ?, north_store = ?, clock = ?, clock_times = ?, clock_spent = ?, "
            "assisted = ?, updated_at = ?, stamp = ?, ply = ?, line = ? WHERE id = ?",
            {storeOf(stored, Side::South), storeOf(stored, Side::North), clock, times, spent, stored.assisted,
             stored.updated.toMSecsSinceEpoch(), stored.stamp, static_cast<qint64>(game.ply()), lineValue(game),
             stored.id});
    updateOutcome(sql, stored.id, stored.outcome());
    updateLink(sql, stored);
    markUnindexed(sql, stored.id);
}

void updateImportedGame(Sql& sql, const StoredGame& stored)
{
    updateGame(sql, stored);
    sql.run(
        "UPDATE games SET south_kind = ?, south_player = ?, south_cpu = ?, north_kind = ?, north_player = ?, "
        "north_cpu = ?, played_on = ? WHERE id = ?",
        {stored.south.kindName(), enrol(sql, stored.south, stored), cpuValue(stored.south),
         stored.north.kindName(), enrol(sql, stored.north, stored), cpuValue(stored.north),
         textValue(stored.playedOn), stored.id});
}

void updateLink(Sql& sql, const StoredGame& stored)
{
    sql.run("UPDATE games SET link = ?, south_label = ?, north_label = ? WHERE id = ?",
            {linkValue(stored), labelValue(stored.south), labelValue(stored.north), stored.id});
}

void updateOutcome(Sql& sql, qint64 id, const std::optional<Outcome>& outcome)
{
    const auto [winner, reason, southScore, northScore] = outcomeValues(outcome);
    sql.run("UPDATE games SET winner = ?, reason = ?, south_score = ?, north_score = ? WHERE id = ?",
            {winner, reason, southScore, northScore, id});
}

std::optional<StoredGame> selectGame(Sql& sql, qint64 id)
{
    static const QString statement =
        QString(
            "SELECT %1, %2, clock, clock_times, clock_spent, rules, start, line, ply, assisted, "
            "%4, imported, played_on, started_at, updated_at, games.stamp, notes.stamp, link, games.uid, kind, tournament "
            "FROM %3 WHERE games.id = ?")
            .arg(playerColumns, outcomeColumns, gamesWithPlayers, recordColumn);
    Rows row = sql.run(statement, {id});
    auto game = row.next() ? replayed(row.text(13), row.text(14), row.text(15), row.integer(16)) : std::nullopt;
    if (!game) {
        return std::nullopt;
    }
    const auto outcome = outcomeFrom(row, 6);
    const bool shownByBoard = outcome == game->outcome();
    return StoredGame{.id = id,
                      .uid = row.uid(26),
                      .game = std::move(*game),
                      .south = playerFrom(row, 0),
                      .north = playerFrom(row, 3),
                      .assisted = row.count(17) != 0,
                      .kind = gameKindNamed(row.text(27)),
                      .tournament = row.uid(28),
                      .declared = shownByBoard ? std::nullopt : outcome,
                      .clock = clockFrom(row, 10),
                      .record = row.text(18),
                      .imported = row.count(19) != 0,
                      .playedOn = row.text(20),
                      .link = row.text(25),
                      .started = QDateTime::fromMSecsSinceEpoch(row.integer(21)),
                      .updated = QDateTime::fromMSecsSinceEpoch(row.integer(22)),
                      .stamp = row.integer(23),
                      .notesStamp = row.integer(24)};
}

std::optional<StoredGame> selectGame(Sql& sql, const QUuid& uid)
{
    return uid.isNull() ? std::nullopt
                        : selectGame(sql, sql.integer("SELECT id FROM games WHERE uid = ?", {uid}));
}

std::optional<Game> selectOpening(Sql& sql, qint64 id, int ply)
{
    Rows row = sql.run("SELECT rules, start, line FROM games WHERE id = ?", {id});
    return row.next() ? replayed(row.text(0), row.text(1), firstMoves(row.text(2), ply), ply) : std::nullopt;
}

QList<GameSummary> selectSummaries(Sql& sql, const QString& clauses, std::initializer_list<QVariant> values)
{
    static const QString select =
        QString("SELECT %1, %2, games.id, rules, line, south_store, north_store, "
                "(SELECT rated FROM results WHERE game = games.id) AND south_player IS NOT north_player, "
                "imported, played_on, updated_at, ply, %4, max(updated_at, coalesce(saved_at, 0)) FROM %3 ")
            .arg(playerColumns, outcomeColumns, gamesWithPlayers, recordColumn);
    QList<GameSummary> summaries;
    for (Rows row = sql.run(select + clauses, values); row.next();) {
        const RecordGlance glance = glanceAt(row.bytes(20).toStdString());
        summaries.append({.id = row.integer(10),
                          .rules = row.text(11),
                          .south = playerFrom(row, 0),
                          .north = playerFrom(row, 3),
                          .moves = firstMoves(row.text(12), row.count(19)),
                          .ply = row.count(19),
                          .southStore = row.count(13),
                          .northStore = row.count(14),
                          .outcome = outcomeFrom(row, 6),
                          .rated = row.count(15) != 0,
                          .imported = row.count(16) != 0,
                          .playedOn = row.text(17),
                          .event = glance.event,
                          .southRating = glance.southRating,
                          .northRating = glance.northRating,
                          .annotated = glance.annotated,
                          .updated = QDateTime::fromMSecsSinceEpoch(row.integer(18)),
                          .saved = QDateTime::fromMSecsSinceEpoch(row.integer(21))});
    }
    return summaries;
}

} // namespace sowstone
