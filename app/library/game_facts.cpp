#include "app/library/game_facts.h"

#include "app/library/position_index.h"

#include <QDate>

namespace sowstone {
namespace {

static_assert(sizeof(GameFacts) == 40 && std::has_unique_object_representations_v<GameFacts>);

qint32 recordedDay(const QString& playedOn)
{
    const QDate first = QDate::fromString((playedOn + "-01-01").left(10), Qt::ISODate);
    const qsizetype parts = playedOn.count('-') + 1;
    return first.isValid() ? dayNumber(first.year(), parts > 1 ? first.month() : 0, parts > 2 ? first.day() : 0)
                           : 0;
}

std::vector<GameFacts> selectFacts(Sql& sql, qint64 segment)
{
    std::vector<GameFacts> all;
    for (Rows row =
             sql.run("SELECT id, updated_at, played_on, ply, south_player, north_player, rules, imported, "
                     "CASE winner WHEN 'south' THEN 1 WHEN 'north' THEN 2 WHEN 'draw' THEN 3 ELSE 0 END "
                     "FROM games WHERE id >= ? AND id < ? ORDER BY id",
                     {segment * gamesPerSegment, (segment + 1) * gamesPerSegment});
         row.next();) {
        all.push_back({.id = row.integer(0),
                       .saved = row.integer(1),
                       .day = recordedDay(row.text(2)),
                       .ply = row.count(3),
                       .south = row.count(4),
                       .north = row.count(5),
                       .rules = static_cast<quint32>(rulesKeyOf(row.text(6).toStdString())),
                       .result = static_cast<GameResult>(row.count(8)),
                       .imported = static_cast<quint8>(row.count(7))});
    }
    return all;
}

std::vector<GameFacts> storedFacts(Sql& sql, qint64 segment)
{
    Rows row = sql.run("SELECT games FROM facts WHERE segment = ?", {segment});
    const QByteArray bytes = row.next() ? row.value(0).toByteArray() : QByteArray();
    std::vector<GameFacts> all(bytes.size() / sizeof(GameFacts));
    std::copy_n(bytes.data(), all.size() * sizeof(GameFacts), reinterpret_cast<char*>(all.data()));
    std::erase_if(all, [segment](const GameFacts& facts) {
        return facts.id < 0 || facts.id / gamesPerSegment != segment;
    });
    return all;
}

} // namespace

void storeFacts(Sql& sql, qint64 segment)
{
    const std::vector<GameFacts> all = selectFacts(sql, segment);
    const QByteArray bytes(reinterpret_cast<const char*>(all.data()),
                           static_cast<qsizetype>(std::span(all).size_bytes()));
    sql.run("INSERT OR REPLACE INTO facts VALUES (?, ?)", {segment, bytes});
}

void forEachGame(Sql& sql, const std::function<void(const GameFacts&)>& use)
{
    const qint64 last = sql.integer("SELECT max(id) FROM games") / gamesPerSegment;
    for (qint64 segment = 0; segment <= last; ++segment) {
        const bool isOutdated = sql.integer("SELECT 1 FROM unindexed WHERE game >= ? AND game < ? LIMIT 1",
                                            {segment * gamesPerSegment, (segment + 1) * gamesPerSegment}) != 0;
        std::ranges::for_each(isOutdated ? selectFacts(sql, segment) : storedFacts(sql, segment), use);
    }
}

} // namespace sowstone
