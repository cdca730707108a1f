#include "app/library/game_search.h"

#include "app/library/collections.h"
#include "app/library/game_facts.h"
#include "app/library/game_store.h"
#include "app/library/people.h"
#include "app/library/position_index.h"
#include "app/library/search_text.h"
#include "app/records/stored_record.h"
#include "app/text/error_words.h"
#include "app/text/game_words.h"
#include "app/text/strings.h"

#include <QCollator>

namespace sowstone {
namespace {

/// Some of a library's games, or at first all.
class GameSet {
public:
    [[nodiscard]] bool contains(qint64 id) const
    {
        return !m_members || (id < std::ssize(*m_members) && (*m_members)[id]);
    }

    void narrowTo(const QList<qint64>& ids)
    {
        std::vector<bool> members(ids.isEmpty() ? 0 : std::ranges::max(ids) + 1);
        for (const qint64 id : ids) {
            members[id] = contains(id);
        }
        m_members = std::move(members);
    }

private:
    std::optional<std::vector<bool>> m_members;
};

/// The games in which a player had this side. `Won` and `Lost` narrow them.
QList<qint64> gamesOfSeat(Sql& sql, const QString& name, Side side,
                          GameQuery::Result result = GameQuery::Result::Any)
{
    const auto wordFor = [](Side which) { return which == Side::South ? "south" : "north"; };
    const Player player = Player::parse(name).value_or(Player{.name = name});
    const qint64 id = player.cpu ? 0 : People(sql).find(player);
    // A name that is no local person's may be an outside engine's, or a remote player's.
    const QString seat = id != 0 ? "%1_player = ?" : player.cpu ? "%1_cpu = ?" : "%1_label = ? COLLATE NOCASE";
    QString condition = seat.arg(wordFor(side));
    if (result == GameQuery::Result::Won || result == GameQuery::Result::Lost) {
        condition += QString(" AND winner = '%1'")
                         .arg(wordFor(result == GameQuery::Result::Won ? side : opponent(side)));
    }
    return sql.integers("SELECT id FROM games WHERE " + condition,
                        {id != 0 ? QVariant(id) : textValue(player.toString())});
}

/// With no name, all games.
GameSet gamesOfPlayer(Sql& sql, const GameQuery& query)
{
    GameSet games;
    if (!query.player.trimmed().isEmpty()) {
        QList<qint64> ids;
        for (const Side side : {Side::South, Side::North}) {
            ids += query.side.value_or(side) == side ? gamesOfSeat(sql, query.player, side, query.result)
                                                     : QList<qint64>();
        }
        games.narrowTo(ids);
    }
    return games;
}

QList<qint64> gamesUnder(Sql& sql, const QString& rules)
{
    return sql.integers("SELECT id FROM games WHERE rules = ?", {rules});
}

QList<qint64> gamesMatching(Sql& sql, const QString& match)
{
    return sql.integers("SELECT rowid FROM words WHERE words MATCH ?", {match});
}

/// A word finds the games that have it, and those of a game whose name has it. Names depend on the language, so
/// they are not in the index.
QList<qint64> gamesWithWord(Sql& sql, const QString& word)
{
    QList<qint64> ids = gamesMatching(sql, phraseOf(word));
    for (const QString& rules : GameStore(sql).rules()) {
        const auto known = parseRules(rules.toStdString());
        if (known && hasWord(toQString(known->id()) + ' ' + GameWords::title(*known), word)) {
            ids += gamesUnder(sql, rules);
        }
    }
    return ids;
}

/// The games that have the query's player, collection, rules, words and positions.
GameSet lookUp(Sql& sql, const GameQuery& query)
{
    GameSet games = gamesOfPlayer(sql, query);
    if (!query.collection.isEmpty()) {
        games.narrowTo(Collections(sql).games(query.collection));
    }
    if (!query.rules.isEmpty()) {
        games.narrowTo(gamesUnder(sql, query.rules));
    }
    const QStringList words = wordsOf(query.words);
    const QStringList ofEvent = wordsOf(query.event);
    for (const QString& word : words) {
        games.narrowTo(gamesWithWord(sql, word));
    }
    for (const QString& word : ofEvent) {
        games.narrowTo(gamesMatching(sql, "event:" + phraseOf(word)));
    }
    // Signs alone find nothing.
    if ((words.isEmpty() && !query.words.trimmed().isEmpty()) ||
        (ofEvent.isEmpty() && !query.event.trimmed().isEmpty())) {
        games.narrowTo({});
    }
    QList<qint64> passing;
    for (const Game& game : query.positions) {
        std::ranges::transform(visitsOf(sql, game.rules(), game.position()), std::back_inserter(passing),
                               &Visit::game);
    }
    if (!query.positions.empty()) {
        games.narrowTo(passing);
    }
    return games;
}

bool hasResult(const GameFacts& game, GameQuery::Result wanted)
{
    switch (wanted) {
    case GameQuery::Result::SouthWon:
        return game.result == GameResult::SouthWon;
    case GameQuery::Result::NorthWon:
        return game.result == GameResult::NorthWon;
    case GameQuery::Result::Drawn:
        return game.result == GameResult::Draw;
    case GameQuery::Result::Unfinished:
        return game.result == GameResult::Unfinished;
    case GameQuery::Result::Resumable:
        return game.result == GameResult::Unfinished && !game.imported;
    default:
        return true;
    }
}

qint32 dayNumberOf(QDate date)
{
    return dayNumber(date.year(), date.month(), date.day());
}

/// The days of a query, both as a record gives them and as moments.
class Period {
public:
    explicit Period(const GameQuery& query) : m_isOpen(!query.from.isValid() && !query.until.isValid())
    {
        if (query.from.isValid()) {
            m_days.first = dayNumberOf(query.from);
            m_moments.first = query.from.startOfDay().toMSecsSinceEpoch();
        }
        if (query.until.isValid()) {
            m_days.second = dayNumberOf(query.until);
            m_moments.second = query.until.endOfDay().toMSecsSinceEpoch();
        }
    }

    [[nodiscard]] bool holds(const GameFacts& game) const
    {
        if (m_isOpen || !game.imported) {
            return m_isOpen || (game.updated >= m_moments.first && game.updated <= m_moments.second);
        }
        // A record that gives only its year or month may have been played on any day of that.
        const qint32 unknown = game.day % 10'000 == 0 ? dayNumber(0, 12, 31) : game.day % 100 == 0 ? 31 : 0;
        return game.day != 0 && game.day + unknown >= m_days.first && game.day <= m_days.second;
    }

private:
    bool m_isOpen;
    std::pair<qint32, qint32> m_days{0, std::numeric_limits<qint32>::max()};
    std::pair<qint64, qint64> m_moments{0, std::numeric_limits<qint64>::max()};
};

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

qint64 sortKeyOf(const GameFacts& game, GameQuery::Order order, const QHash<qint64, qint64>& ranks)
{
    constexpr qint64 msPerDay = 86'400'000;
    switch (order) {
    case GameQuery::Order::Played:
        return game.imported ? game.day : dayNumberOf(QDate(1970, 1, 1).addDays(game.updated / msPerDay));
    case GameQuery::Order::South:
        return ranks.value(game.south);
    case GameQuery::Order::North:
        return ranks.value(game.north);
    case GameQuery::Order::Length:
        return game.ply;
    case GameQuery::Order::Saved:
        break;
    }
    return game.saved;
}

QList<qint64> findIn(Sql& sql, const GameQuery& query)
{
    const GameSet allowed = lookUp(sql, query);
    const Period period(query);
    const bool byName = query.order == GameQuery::Order::South || query.order == GameQuery::Order::North;
    const QHash<qint64, qint64> ranks = byName ? ranksOfNames(sql) : QHash<qint64, qint64>();
    std::vector<std::pair<qint64, qint64>> rows;
    forEachGame(sql, [&](const GameFacts& game) {
        if (allowed.contains(game.id) && hasResult(game, query.result) && period.holds(game)) {
            rows.emplace_back(sortKeyOf(game, query.order, ranks), game.id);
        }
    });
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

/// Those that were played on from a record, whose opening nobody chose, analyses without a result, and results
/// without moves. What a study has made has no fingerprint. One that was last saved by release 1.1 counts, as
/// it did there.
QList<qint64> gamesOfPractice(Sql& sql)
{
    return sql.integers(
        "SELECT id FROM games INDEXED BY games_played_on WHERE source IS NOT NULL "
        "AND assisted AND kind = 'standard' AND 'remote' NOT IN (south_kind, north_kind) UNION ALL "
        "SELECT id FROM imports INDEXED BY imports_from_studies JOIN games ON id = imports.game "
        "JOIN notes USING (game) WHERE fingerprint = 0 AND winner IS NULL AND saved_at IS NOT NULL UNION ALL "
        "SELECT id FROM games INDEXED BY games_of_tournaments WHERE tournament IS NOT NULL AND ply = 0 "
        "AND reason = 'recorded'");
}

/// Keeps the visits of a player's games, and counts in `found` how they ended for that player.
void keepPlayers(Sql& sql, std::vector<Visit>& visits, const QString& player, std::optional<Side> side,
                 Exploration& found)
{
    const auto gamesAs = [&](Side seat) {
        GameSet games;
        games.narrowTo(side.value_or(seat) == seat ? gamesOfSeat(sql, player, seat) : QList<qint64>());
        return games;
    };
    const GameSet asSouth = gamesAs(Side::South);
    const GameSet asNorth = gamesAs(Side::North);
    std::erase_if(visits, [&](const Visit& visit) {
        return !asSouth.contains(visit.game) && !asNorth.contains(visit.game);
    });
    for (const Visit& visit : visits) {
        if (visit.result == GameResult::Draw) {
            ++found.draws;
        } else if (visit.result != GameResult::Unfinished) {
            const GameSet& won = visit.result == GameResult::SouthWon ? asSouth : asNorth;
            ++(won.contains(visit.game) ? found.wins : found.losses);
        }
    }
}

} // namespace

QList<qint64> GameSearch::find(const GameQuery& query) const
{
    return findIn(m_sql, query);
}

bool GameSearch::hasGames(const QString& player) const
{
    return !gamesOfSeat(m_sql, player, Side::South).isEmpty() ||
           !gamesOfSeat(m_sql, player, Side::North).isEmpty();
}

Exploration GameSearch::explore(const Game& game, const QString& player, std::optional<Side> side) const
{
    std::vector<Visit> visits = visitsOf(m_sql, game.rules(), game.position());
    QList<qint64> practice = gamesOfPractice(m_sql);
    std::ranges::sort(practice);
    std::erase_if(visits, [&](const Visit& visit) { return std::ranges::binary_search(practice, visit.game); });
    Exploration found;
    if (!player.trimmed().isEmpty()) {
        keepPlayers(m_sql, visits, player, side, found);
    }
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
    std::ranges::sort(found.games, std::greater());
    std::erase_if(found.moves, [](const ExploredMove& move) { return move.games == 0; });
    std::ranges::stable_sort(found.moves, std::greater(), &ExploredMove::games);
    return found;
}

tl::expected<std::vector<Game>, QString> GameSearch::positionsOf(const QString& text,
                                                                 const QString& rules) const
{
    QStringList candidates{rules};
    if (rules.isEmpty()) {
        // A position of a game that the library lacks is no error: it finds nothing.
        candidates = GameStore(m_sql).rulesByUse();
        for (const Rules& known : games()) {
            candidates << toQString(known);
        }
        candidates.removeDuplicates();
    }
    std::vector<Game> positions;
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
    Record dated;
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

} // namespace sowstone
