#include "app/library/rescue.h"

#include "app/library/game_rows.h"
#include "app/library/results.h"
#include "app/library/schema.h"
#include "app/support/atomic_file.h"

#include <QDir>
#include <QTemporaryDir>
#include <QtEndian>

#include <bit>

namespace sowstone {
namespace {

void makeEmptyLibrary(const QString& file, int version)
{
    Sql sql(file, 0);
    sql.run("PRAGMA synchronous = OFF");
    sql.run("BEGIN");
    migrate(sql, version);
    sql.commit();
}

/// SQLite will not look at a file whose header is spoilt, or promises more pages than there are.
bool takeHeader(const QString& damagedFile, const QString& soundFile)
{
    constexpr qint64 headerBytes = 100;
    constexpr qsizetype pageSizeAt = 16;
    constexpr qsizetype pageCountAt = 28;
    QFile sound(soundFile);
    QFile damaged(damagedFile);
    if (!sound.open(QIODevice::ReadOnly) || !damaged.open(QIODevice::ReadWrite)) {
        return false;
    }
    QByteArray header = sound.read(headerBytes).replace(pageCountAt, 4, QByteArray(4, '\0'));
    if (const QByteArray pageSize = damaged.peek(headerBytes).mid(pageSizeAt, 2);
        pageSize.size() == 2 && std::has_single_bit(qFromBigEndian<quint16>(pageSize.constData()))) {
        header.replace(pageSizeAt, 2, pageSize);
    }
    return damaged.write(header) == headerBytes;
}

QStringList columnsOf(Sql& sql, const QString& table)
{
    QStringList columns;
    for (Rows rows = sql.run("SELECT name FROM pragma_table_info(?)", {table}); rows.next();) {
        columns << rows.text(0);
    }
    return columns;
}

/// Copies the rows that can be read. A damaged page ends a scan, and the next begins one row further on.
void salvageTable(Sql& from, Sql& to, const QString& table, qint64 mostFailures)
{
    const QStringList columns = columnsOf(to, table);
    const QString select =
        QString("SELECT %1, rowid FROM %2 WHERE rowid >= ? ORDER BY rowid").arg(columns.join(", "), table);
    const QString insert = QString("INSERT OR IGNORE INTO %1 VALUES (%2?)")
                               .arg(table, QString("?, ").repeated(columns.size() - 1));
    for (qint64 next = 1, failures = 0; failures < mostFailures; ++next, ++failures) {
        try {
            for (Rows rows = from.run(select, {next}); rows.next();) {
                std::vector<QVariant> values;
                values.reserve(columns.size());
                for (int column = 0; column < columns.size(); ++column) {
                    values.push_back(rows.value(column));
                }
                to.runWith(insert, values);
                next = std::max(next, rows.integer(static_cast<int>(columns.size())));
            }
            return;
        } catch (const StorageFault& fault) {
            if (fault.kind == StorageFault::Kind::DiskFull) {
                throw;
            }
        }
    }
}

/// Makes `salvage` a sound library of the present version. Returns false if not even the tables can be found.
bool salvageFile(const QString& damagedFile, const QTemporaryDir& folder, const QString& salvage)
{
    const QString copy = folder.filePath("damaged");
    makeEmptyLibrary(folder.filePath("empty"), 1);
    if (!copyWritable(damagedFile, copy) || !takeHeader(copy, folder.filePath("empty"))) {
        return false;
    }
    Sql from(copy, 0);
    QStringList columns;
    bool hasNotes = false;
    try {
        from.run("PRAGMA writable_schema = ON"); // it then reads what it can of a spoilt schema
        columns = columnsOf(from, "games");
        hasNotes = !columnsOf(from, "notes").isEmpty();
    } catch (const StorageFault&) {
        return false;
    }
    const int version = hasNotes ? 3 : columns.contains("reason") ? 2 : 1;
    makeEmptyLibrary(salvage, version);
    Sql to(salvage, 0);
    to.run("BEGIN");
    constexpr qint64 leastRowBytes = 64;
    constexpr qint64 mostFailures = 1'000'000;
    const QStringList tables{"players", "games", "imports", "results", "notes", "tournaments"};
    for (const QString& table : hasNotes ? tables : tables.first(tables.size() - 2)) {
        salvageTable(from, to, table,
                     columns.isEmpty() ? 0 : std::min(QFileInfo(copy).size() / leastRowBytes, mostFailures));
    }
    migrate(to);
    to.commit();
    return true;
}

/// A game that was played on after an earlier rescue has other moves by now, but began at the same moment.
QString identityOf(const Rows& row)
{
    return row.text(0) + ' ' + row.text(1) + ' ' + row.text(2);
}

void copyGame(Sql& from, Sql& to, StoredGame stored)
{
    const qint64 formerId = stored.id;
    Rows import = from.run("SELECT fingerprint, fingerprint_version FROM imports WHERE game = ?", {formerId});
    const bool hasRecord = import.next();
    insertGame(to, stored);
    if (hasRecord) {
        to.run("INSERT INTO imports (game, fingerprint, fingerprint_version, record) VALUES (?, ?, ?, ?)",
               {stored.id, import.value(0), import.value(1), stored.record});
    }
    if (stored.notesStamp != 0) {
        to.run("INSERT INTO notes VALUES (?, ?, ?)", {stored.id, stored.notesStamp, stored.record});
    }
    if (Rows result =
            from.run("SELECT rated, cpu_rating, cpu_deviation FROM results WHERE game = ?", {formerId});
        result.next() && stored.outcome()) {
        to.run("INSERT INTO results (game, rated, cpu_rating, cpu_deviation) VALUES (?, ?, ?, ?)",
               {stored.id, result.value(0), result.value(1), result.value(2)});
    } else if (stored.outcome() && stored.counts()) {
        recordResult(to, stored);
    }
}

void putResultsInOrderOfEnding(Sql& sql)
{
    sql.run("CREATE TEMPORARY TABLE ordered AS SELECT game, rated, cpu_rating, cpu_deviation FROM results "
            "JOIN games ON games.id = game ORDER BY updated_at, results.id");
    sql.run("DELETE FROM results");
    sql.run(
        "INSERT INTO results (game, rated, cpu_rating, cpu_deviation) SELECT * FROM ordered ORDER BY rowid");
}

} // namespace

QStringList damagedLibrariesBeside(const QString& library)
{
    const QFileInfo info(library);
    QStringList files;
    for (const QFileInfo& file : info.dir().entryInfoList(
             {info.completeBaseName() + "-damaged-*." + info.suffix()}, QDir::Files, QDir::Name)) {
        files << file.filePath();
    }
    return files;
}

int rescueGames(Sql& sql, const QString& damagedFile)
{
    const QTemporaryDir folder;
    if (!folder.isValid() || !salvageFile(damagedFile, folder, folder.filePath("salvage"))) {
        return 0;
    }
    static const QString select =
        "SELECT started_at, rules, CASE WHEN imported THEN line END, id FROM games ORDER BY id";
    QHash<QString, int> held;
    for (Rows rows = sql.run(select); rows.next();) {
        ++held[identityOf(rows)];
    }
    const bool hadGames = !held.isEmpty();

    Sql salvage(folder.filePath("salvage"), 0);
    int added = 0;
    for (Rows rows = salvage.run(select); rows.next();) {
        if (auto stored = held[identityOf(rows)]-- > 0 ? std::nullopt : selectGame(salvage, rows.integer(3))) {
            copyGame(salvage, sql, std::move(*stored));
            ++added;
        }
    }
    for (Rows rows = salvage.run("SELECT updated_at, json FROM tournaments WHERE json_valid(json)");
         rows.next();) {
        sql.run(
            "INSERT INTO tournaments (updated_at, json) SELECT ?, ? WHERE NOT EXISTS (SELECT 1 FROM tournaments "
            "WHERE json_extract(json, '$.name') = json_extract(?, '$.name') AND updated_at >= ?)",
            {rows.value(0), rows.value(1), rows.value(1), rows.value(0)});
    }
    if (added > 0) {
        if (hadGames) {
            putResultsInOrderOfEnding(sql);
        }
        rebuildStandings(sql);
    }
    return added;
}

} // namespace sowstone
