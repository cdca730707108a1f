#include "app/storage/game_search.h"

#include "app/storage/database.h"
#include "app/storage/game_rows.h"
#include "app/storage/search_index.h"
#include "app/storage/stored_record.h"
#include "app/words/error_words.h"
#include "app/words/strings.h"

#include <QCollator>

namespace sowstone {
namespace {

/// The conditions of a statement, with their values.
struct Conditions {
    QStringList clauses{"1"};
    std::vector<QVariant> values{};

    void add(const QString& clause, std::initializer_list<QVariant> more = {})
    {
        clauses << '(' + clause + ')';
        values.insert(values.end(), more);
    }
};

/// `sides` has `%1` for "the player is South" and `%2` for "is North".
void requirePlayer(Sql& sql, const QString& name, const QString& sides, Conditions& conditions)
{
    const Player player = Player::parse(name).value_or(Player{.name = name});
    const qint64 id = player.cpu ? 0 : findPlayer(sql, player);
    // A name that is no person's may be an outside engine's.
    const QString seat = id != 0 ? "%1_player = ?" : player.cpu ? "%1_cpu = ?" : "%1_label = ? COLLATE NOCASE";
    const QVariant value = id != 0 ? QVariant(id) : textValue(player.toString());
    conditions.add(sides.arg(seat.arg("south"), seat.arg("north")), {value, value});
}

void requireResult(Sql& sql, const GameQuery& query, Conditions& conditions)
{
    using enum GameQuery::Result;
    static const QMap<GameQuery::Result, QString> ofGame{{SouthWon, "winner = 'south'"},
                                                         {NorthWon, "winner = 'north'"},
                                                         {Drawn, "winner = 'draw'"},
                                                         {Unfinished, "winner IS NULL"},
                                                         {Resumable, "winner IS NULL AND NOT imported"}};
    static const QMap<GameQuery::Result, QString> ofPlayer{
        {Won, "%1 AND winner = 'south' OR %2 AND winner = 'north'"},
        {Lost, "%1 AND winner = 'north' OR %2 AND winner = 'south'"}};
    conditions.add(ofGame.value(query.result, "1"));
    if (!query.player.trimmed().isEmpty()) {
        requirePlayer(sql, query.player, ofPlayer.value(query.result, "%1 OR %2"), conditions);
    }
}

void requireDays(const GameQuery& query, Conditions& conditions)
{
    const QDate from = query.from.isValid() ? query.from : QDate(1, 1, 1);
    const QDate until = query.until.isValid() ? query.until : QDate(9999, 12, 31);
    // A record that gives only its year or month may have been played on any day of that.
    conditions.add(
        "CASE WHEN imported THEN played_on GLOB '[0-9][0-9][0-9][0-9]*' AND played_on || '~' >= ? "
        "AND played_on <= ? ELSE updated_at BETWEEN ? AND ? END",
        {from.toString(Qt::ISODate), until.toString(Qt::ISODate),
         query.from.isValid() ? from.startOfDay().toMSecsSinceEpoch() : 0,
         query.until.isValid() ? until.endOfDay().toMSecsSinceEpoch() : std::numeric_limits<qint64>::max()});
}

/// What a game is sorted by: a whole number.
QString keyColumn(GameQuery::Order order)
{
    switch (order) {
    case GameQuery::Order::Played:
        // A record's date as 20240309, 202403 or 2024; or else the moment of the last move, below zero.
        return "CASE WHEN imported THEN coalesce(CAST(replace(played_on, '-', '') AS INTEGER), 0) ELSE -updated_at END";
    case GameQuery::Order::South:
        return "coalesce(south_player, 0)";
    case GameQuery::Order::North:
        return "coalesce(north_player, 0)";
    case GameQuery::Order::Length:
        return "ply";
    case GameQuery::Order::Saved:
        break;
    }
    return "updated_at";
}

/// By a player's id, a number that falls from A to Z; 0 for anyone else.
QHash<qint64, qint64> ranksOfNames(Sql& sql)
{
    const QCollator collator;
    std::vector<std::pair<QCollatorSortKey, qint64>> names;
    for (Rows rows = sql.run("SELECT key, id FROM players WHERE key IS NOT NULL"); rows.next();) {
        names.emplace_back(collator.sortKey(rows.text(0)), rows.integer(1));
    }
    std::ranges::sort(names, [](const auto& a, const auto& b) { return b.first < a.first; });
    QHash<qint64, qint64> ranks;
    for (const auto& name : names) {
        ranks.insert(name.second, ranks.size() + 1);
    }
    return ranks;
}

/// From what `keyColumn` gives for the day of play.
qint64 dayOf(qint64 key)
{
    constexpr qint64 firstYear = 1000;
    constexpr qint64 firstDay = firstYear * 10'000;
    if (key < 0) {
        const QDate day =
            QDate(1970, 1, 1).addDays(-key / std::chrono::milliseconds(std::chrono::days(1)).count());
        return (((day.year() * 100) + day.month()) * 100) + day.day();
    }
    while (key >= firstYear && key < firstDay) {
        key *= 100;
    }
    return key;
}

QList<qint64> ascending(QList<qint64> ids)
{
    if (!std::ranges::is_sorted(ids)) {
        std::ranges::sort(ids);
    }
    return ids;
}

/// The games that the index finds for the query's words and positions, ascending; nothing if it has neither.
std::optional<QList<qint64>> lookUp(Sql& sql, const GameQuery& query)
{
    std::optional<QList<qint64>> found;
    if (const QString match = wordsQuery(query.words, query.event); !match.isEmpty()) {
        found = ascending(sql.integers("SELECT group_concat(rowid) FROM words WHERE words MATCH ?",
                                       std::array{QVariant(match)}));
    }
    if (query.positions.empty()) {
        return found;
    }
    QList<qint64> passing;
    for (const Contest& game : query.positions) {
        for (const Visit& visit : visitsOf(sql, game.rules(), game.position())) {
            if (!found || std::ranges::binary_search(*found, visit.game)) {
                passing << visit.game;
            }
        }
    }
    return ascending(std::move(passing));
}

/// Sorting here is several times as quick as in SQLite, which needs no index for each order either.
QList<qint64> sortedIds(Sql& sql, const GameQuery& query, const QList<qint64>& idsAndKeys,
                        const std::optional<QList<qint64>>& allowed)
{
    const bool byName = query.order == GameQuery::Order::South || query.order == GameQuery::Order::North;
    const QHash<qint64, qint64> ranks = byName ? ranksOfNames(sql) : QHash<qint64, qint64>();
    const qsizetype count = idsAndKeys.size() / 2;
    std::vector<std::pair<qint64, qint64>> rows;
    rows.reserve(count);
    std::vector<bool> isAllowed(allowed ? allowed->last() + 1 : 0);
    for (const qint64 id : allowed.value_or(QList<qint64>())) {
        isAllowed[id] = true;
    }
    for (qsizetype row = 0; row < count; ++row) {
        const qint64 id = idsAndKeys[row];
        const qint64 key =
            query.order == GameQuery::Order::Played ? dayOf(idsAndKeys[count + row]) : idsAndKeys[count + row];
        if (!allowed || (id < std::ssize(isAllowed) && isAllowed[id])) {
            rows.emplace_back(byName ? ranks.value(key) : key, id);
        }
    }
    if (!std::ranges::is_sorted(rows)) {
        std::ranges::sort(rows);
    }
    QList<qint64> ids(std::ssize(rows));
    std::ranges::transform(rows, ids.begin(), &std::pair<qint64, qint64>::second);
    if (!query.reversed) {
        std::ranges::reverse(ids);
    }
    return ids;
}

QList<qint64> findIn(Sql& sql, const GameQuery& query)
{
    constexpr qsizetype fewGames = 30'000; // looking these up is quicker than reading every game
    Conditions conditions;
    auto allowed = lookUp(sql, query);
    const bool areFew = allowed && allowed->size() <= fewGames;
    if (areFew) {
        conditions.add("id IN (SELECT value FROM json_each(?))", {listValue(*std::exchange(allowed, {}))});
    }
    if (!query.rules.isEmpty()) {
        // The plus keeps SQLite from an index that most games would pass.
        conditions.add("+rules = ?", {query.rules});
    }
    requireResult(sql, query, conditions);
    if (query.from.isValid() || query.until.isValid()) {
        requireDays(query, conditions);
    }
    const QString statement =
        "SELECT group_concat(id), group_concat(" + keyColumn(query.order) + ") FROM games " +
        (areFew || !query.player.trimmed().isEmpty() ? "" : "INDEXED BY games_to_search") + " WHERE " +
        conditions.clauses.join(" AND ");
    return sortedIds(sql, query, sql.integers(statement, conditions.values), allowed);
}

std::vector<Visit> visitsOfPlayer(Sql& sql, const Contest& game, const QString& player)
{
    std::vector<Visit> visits = visitsOf(sql, game.rules(), game.position());
    if (!player.trimmed().isEmpty()) {
        Conditions conditions;
        requirePlayer(sql, player, "%1 OR %2", conditions);
        const QList<qint64> own = ascending(sql.integers(
            "SELECT group_concat(id) FROM games WHERE " + conditions.clauses.join(" AND "), conditions.values));
        std::erase_if(visits,
                      [&own](const Visit& visit) { return !std::ranges::binary_search(own, visit.game); });
    }
    return visits;
}

} // namespace

QList<qint64> GameSearch::find(const GameQuery& query) const
{
    QList<qint64> ids;
    m_library.m_database->read([&](Sql& sql) { ids = findIn(sql, query); });
    return ids;
}

Exploration GameSearch::explore(const Contest& game, const QString& player) const
{
    std::vector<Visit> visits;
    m_library.m_database->read([&](Sql& sql) { visits = visitsOfPlayer(sql, game, player); });
    Exploration found;
    std::vector<quint16> codes;
    for (const Move& move : game.legalMoves()) {
        found.moves.push_back({move});
        codes.push_back(codeOf(game.rules(), game.position(), move));
    }
    for (const Visit& visit : visits) {
        found.games << visit.game;
        if (const auto code = std::ranges::find(codes, visit.move); code != codes.end()) {
            ExploredMove& played = found.moves[code - codes.begin()];
            ++played.games;
            played.southWins += visit.result == GameResult::SouthWon ? 1 : 0;
            played.draws += visit.result == GameResult::Draw ? 1 : 0;
            played.northWins += visit.result == GameResult::NorthWon ? 1 : 0;
        }
    }
    found.games = ascending(std::move(found.games));
    std::ranges::reverse(found.games);
    std::erase_if(found.moves, [](const ExploredMove& move) { return move.games == 0; });
    std::ranges::stable_sort(found.moves, std::greater(), &ExploredMove::games);
    return found;
}

QStringList GameSearch::rules() const
{
    QStringList all;
    m_library.m_database->read([&](Sql& sql) {
        QStringList found;
        for (Rows rows = sql.run("SELECT rules FROM games GROUP BY rules ORDER BY count(*) DESC");
             rows.next();) {
            found << rows.text(0);
        }
        all = found;
    });
    return all;
}

tl::expected<std::vector<Contest>, QString> GameSearch::positionsOf(const QString& text,
                                                                    const QString& rules) const
{
    QStringList candidates{rules};
    if (rules.isEmpty()) {
        // A position of a game that the library lacks is no error: it finds nothing.
        candidates = this->rules();
        for (const Variant& variant : variants()) {
            candidates << toQString(variant);
        }
        candidates.removeDuplicates();
    }
    std::vector<Contest> positions;
    for (const QString& candidate : candidates) {
        if (auto game = readGame(candidate, text)) {
            positions.push_back(std::move(*game));
        }
    }
    if (positions.empty()) {
        return tl::unexpected(readGame(candidates.front(), text).error());
    }
    return positions;
}

tl::expected<QDate, QString> GameSearch::readDay(const QString& text, bool last)
{
    if (text.trimmed().isEmpty()) {
        return QDate();
    }
    any::Record dated;
    dated.setTag("Date", text.toStdString());
    const QString day = dateOf(dated);
    const QDate first = QDate::fromString((day + "-01-01").left(10), Qt::ISODate);
    if (!first.isValid()) {
        return tl::unexpected(tr("\"%1\" is not a date. Write it as 2024, 2024-03 or 2024-03-09.")
                                  .arg(oneLine(text.toStdString())));
    }
    const qsizetype parts = day.count('-') + 1;
    return !last || parts == 3 ? first : first.addMonths(parts == 1 ? 12 : 1).addDays(-1);
}

bool GameSearch::isBehind() const
{
    bool behind = false;
    m_library.m_database->read([&](Sql& sql) { behind = sql.integer("SELECT max(game) FROM unindexed") != 0; });
    return behind;
}

bool GameSearch::catchUp(const std::function<void(qint64, qint64)>& report, const std::stop_token& stop)
{
    Database& database = *m_library.m_database;
    qint64 total = 0;
    if (!database.read([&](Sql& sql) { total = sql.integer("SELECT count(*) FROM unindexed"); })) {
        return false;
    }
    for (qint64 done = 0; total > 0 && !stop.stop_requested();) {
        IndexBatch batch;
        if (!database.read([&](Sql& sql) { batch = IndexBatch::next(sql); })) {
            return false;
        }
        if (batch.size() == 0) {
            break;
        }
        if (!database.write([&](Sql& sql) { batch.write(sql); })) {
            return false;
        }
        done += batch.size();
        if (report) {
            report(done, std::max(done, total));
        }
    }
    return true;
}

} // namespace sowstone
