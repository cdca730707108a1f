#include "app/library/game_facts.h"

#include "app/library/position_index.h"

#include <QDate>
#include <QtEndian>

namespace sowstone {
namespace {

/// As the library stores them.
struct PackedFacts {
    qint64_le updated;
    qint64_le saved;
    qint32_le day;
    qint32_le ply;
    qint32_le south;
    qint32_le north;
    qint32_le place; // in its segment
    qint16_le result;
    qint16_le imported;
};
static_assert(sizeof(PackedFacts) == 40);

qint32 recordedDay(const QString& playedOn)
{
    const QDate first = QDate::fromString((playedOn + "-01-01").left(10), Qt::ISODate);
    const qsizetype parts = playedOn.count('-') + 1;
    return first.isValid() ? dayNumber(first.year(), parts > 1 ? first.month() : 0, parts > 2 ? first.day() : 0)
                           : 0;
}

QByteArray selectFacts(Sql& sql, qint64 segment)
{
    QByteArray all;
    for (Rows row = sql.run(
             "SELECT updated_at, played_on, ply, south_player, north_player, id, "
             "CASE winner WHEN 'south' THEN 1 WHEN 'north' THEN 2 WHEN 'draw' THEN 3 ELSE 0 END, imported, "
             "max(updated_at, coalesce(saved_at, 0)) FROM games LEFT JOIN notes ON game = id "
             "WHERE id >= ? AND id < ? ORDER BY id",
             {segment * gamesPerSegment, (segment + 1) * gamesPerSegment});
         row.next();) {
        const PackedFacts packed{.updated = qint64_le(row.integer(0)),
                                 .saved = qint64_le(row.integer(8)),
                                 .day = qint32_le(recordedDay(row.text(1))),
                                 .ply = qint32_le(row.count(2)),
                                 .south = qint32_le(row.count(3)),
                                 .north = qint32_le(row.count(4)),
                                 .place = qint32_le(static_cast<qint32>(row.integer(5) % gamesPerSegment)),
                                 .result = qint16_le(static_cast<qint16>(row.count(6))),
                                 .imported = qint16_le(static_cast<qint16>(row.count(7)))};
        all.append(reinterpret_cast<const char*>(&packed), sizeof packed);
    }
    return all;
}

QByteArray storedFacts(Sql& sql, qint64 segment)
{
    Rows row = sql.run("SELECT games FROM facts WHERE segment = ?", {segment});
    return row.next() ? row.bytes(0) : QByteArray();
}

GameFacts unpacked(const char* bytes, qint64 segment)
{
    const auto packed = qFromUnaligned<PackedFacts>(bytes);
    return {.id = (segment * gamesPerSegment) + (packed.place & (gamesPerSegment - 1)),
            .updated = packed.updated,
            .saved = packed.saved,
            .day = packed.day,
            .ply = packed.ply,
            .south = packed.south,
            .north = packed.north,
            .result = resultsByCode.at(packed.result & 3),
            .imported = packed.imported != 0};
}

} // namespace

void storeFacts(Sql& sql, qint64 segment)
{
    sql.run("INSERT OR REPLACE INTO facts VALUES (?, ?)", {segment, selectFacts(sql, segment)});
}

void forEachGame(Sql& sql, const std::function<void(const GameFacts&)>& use)
{
    const qint64 last = sql.integer("SELECT max(id) FROM games") / gamesPerSegment;
    for (qint64 segment = 0; segment <= last; ++segment) {
        const bool isOutdated = sql.integer("SELECT 1 FROM unindexed WHERE game >= ? AND game < ? LIMIT 1",
                                            {segment * gamesPerSegment, (segment + 1) * gamesPerSegment}) != 0;
        const QByteArray all = isOutdated ? selectFacts(sql, segment) : storedFacts(sql, segment);
        constexpr qsizetype size = sizeof(PackedFacts);
        for (qsizetype offset = 0; offset + size <= all.size(); offset += size) {
            use(unpacked(all.constData() + offset, segment));
        }
    }
}

} // namespace sowstone
