#include "app/library/salvage.h"

#include "app/library/schema.h"
#include "app/library/sql.h"
#include "app/support/atomic_file.h"

#include <QDir>
#include <QTemporaryFile>
#include <QtEndian>

#include <bit>

namespace sowstone {
namespace {

/// SQLite will not look at a file whose header is spoilt, or promises more pages than there are. This one has
/// only what https://sqlite.org/fileformat.html requires, and leaves the number of pages to the size of the
/// file.
QByteArray soundHeader(const QByteArray& spoilt)
{
    constexpr qsizetype pageSizeAt = 16;
    QByteArray header =
        QByteArray("SQLite format 3\0", pageSizeAt) + QByteArray::fromHex("1000 0101 00 402020");
    header = header.leftJustified(100, '\0');
    header[47] = 4; // the format of the schema
    header[59] = 1; // UTF-8
    const QByteArray pageSize = spoilt.mid(pageSizeAt, 2).leftJustified(2, '\0');
    if (const auto size = qFromBigEndian<quint16>(pageSize.constData());
        std::has_single_bit(size) && size >= 512) {
        header.replace(pageSizeAt, 2, pageSize);
    }
    return header;
}

void copyWithSoundHeader(const QString& damagedFile, QFile& copy)
{
    QFile damaged(damagedFile);
    bool copied = damaged.open(QIODevice::ReadOnly) && writeAll(copy, soundHeader(damaged.read(100)));
    while (copied && !damaged.atEnd()) {
        const QByteArray piece = damaged.read(1 << 20);
        copied = !piece.isEmpty() && writeAll(copy, piece);
    }
    if (damaged.error() != QFile::NoError) {
        throw StorageFault{StorageFault::Kind::Other,
                           QDir::toNativeSeparators(damagedFile) + ": " + damaged.errorString()};
    }
    if (!copied || !copy.flush()) {
        throw StorageFault{StorageFault::Kind::NoTemporaryRoom, copy.errorString()};
    }
}

QStringList columnsOf(Sql& sql, const QString& table)
{
    return sql.texts("SELECT name FROM pragma_table_info(?)", {table});
}

/// Runs `read` on the damaged file, and returns whether it got through.
bool survives(const std::function<void()>& read)
{
    try {
        read();
    } catch (const StorageFault&) {
        return false;
    }
    return true;
}

/// Copies the rows that can be read. A damaged page ends a scan, and the next begins one row further on.
void salvageTable(Sql& from, Sql& to, const QString& table, qint64 mostFailures)
{
    const QStringList columns = columnsOf(to, table);
    const QString select =
        QString("SELECT %1, rowid FROM %2 WHERE rowid >= ? ORDER BY rowid").arg(columns.join(", "), table);
    const QString insert = QString("INSERT OR IGNORE INTO %1 VALUES (%2?)")
                               .arg(table, QString("?, ").repeated(columns.size() - 1));
    std::vector<QVariant> values(columns.size());
    for (qint64 next = 1, failures = 0; !columns.isEmpty() && failures < mostFailures; ++next, ++failures) {
        std::optional<Rows> rows;
        bool hasRow = false;
        const auto step = [&] { hasRow = (rows ? *rows : rows.emplace(from.run(select, {next}))).next(); };
        // Only the reading may fail in silence. A full disk must not pass for lost rows.
        while (survives(step)) {
            if (!hasRow) {
                return;
            }
            for (int column = 0; column < columns.size(); ++column) {
                values[column] = rows->value(column);
            }
            to.runWith(insert, values);
            next = std::max(next, rows->integer(static_cast<int>(columns.size())));
        }
    }
}

/// By the columns of those tables, since the header that says it may be spoilt.
int versionWith(const QStringList& games, const QStringList& collections, const QStringList& tournaments)
{
    if (games.contains("kind")) {
        return tournaments.contains("run") ? 9 : collections.isEmpty() ? 7 : 8;
    }
    if (games.contains("uid")) {
        return games.indexOf("reason") > games.indexOf("uid") ? 5 : 4;
    }
    return games.contains("link") ? 3 : games.contains("reason") ? 2 : 1;
}

} // namespace

void salvage(const QString& damagedFile, Sql& into)
{
    QTemporaryFile copy;
    if (!copy.open()) {
        throw StorageFault{StorageFault::Kind::NoTemporaryRoom, copy.errorString()};
    }
    Sql from(copy.fileName(), Sql::Mode::ReadOnly);
    QFile::remove(copy.fileName()); // where the system allows it, so that a kill leaves nothing behind
    copyWithSoundHeader(damagedFile, copy);

    QStringList games;
    QStringList collections;
    QStringList tournaments;
    survives([&] {
        from.runScript("PRAGMA writable_schema = ON"); // it then reads what it can of a spoilt schema
        games = columnsOf(from, "games");
        collections = columnsOf(from, "collections");
        tournaments = columnsOf(from, "tournaments");
    });
    into.runScript("BEGIN");
    migrate(into, versionWith(games, collections, tournaments));
    constexpr qint64 leastRowBytes = 64;
    constexpr qint64 mostFailures = 1'000'000;
    for (const char* table : {"players", "games", "imports", "results", "notes", "tournaments", "entrants",
                              "collections", "collected"}) {
        salvageTable(from, into, table,
                     games.isEmpty() ? 0 : std::min(copy.size() / leastRowBytes, mostFailures));
    }
    migrate(into);
    into.runScript("COMMIT");
}

} // namespace sowstone
