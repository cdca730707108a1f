#include "app/library/game_bin.h"

#include "app/library/database.h"
#include "app/library/game_rows.h"

namespace sowstone {
namespace {

/// With the column that names the game; in the order in which their rows can be added.
constexpr std::array<std::pair<const char*, const char*>, 3> tablesOfGame{
    {{"games", "id"}, {"imports", "game"}, {"notes", "game"}}};
constexpr const char* markBinned = "INSERT OR REPLACE INTO unindexed SELECT id, random() FROM bin.games";

QList<qint64> deletable(Sql& sql, const QList<qint64>& ids)
{
    const std::array chosen{listValue(ids)};
    const QString select =
        "SELECT group_concat(id) FROM games WHERE id IN (SELECT value FROM json_each(?)) AND ";
    QList<qint64> found = sql.integers(select + "imported", chosen);
    for (const qint64 id : sql.integers(select + "winner IS NULL AND NOT imported", chosen)) {
        if (const auto stored = selectGame(sql, id); !stored || !stored->loserIfGivenUp()) {
            found << id;
        }
    }
    return found;
}

} // namespace

tl::expected<qsizetype, QString> GameBin::take(Library& library, const QList<qint64>& ids)
{
    if (!m_folder.isValid()) {
        return tl::unexpected(m_folder.errorString());
    }
    qsizetype taken = 0;
    const bool written = library.m_database->write([&](Sql& sql) {
        const QList<qint64> going = deletable(sql, ids);
        taken = going.size();
        if (taken == 0) {
            return;
        }
        sql.run("ATTACH ? AS bin", {m_folder.filePath("bin")});
        const QVariant list = listValue(going);
        for (const auto& [table, column] : tablesOfGame) {
            sql.run(QString("DROP TABLE IF EXISTS bin.%1").arg(table));
            sql.run(
                QString(
                    "CREATE TABLE bin.%1 AS SELECT * FROM main.%1 WHERE %2 IN (SELECT value FROM json_each(?))")
                    .arg(table, column),
                {list});
        }
        sql.run("DELETE FROM main.games WHERE id IN (SELECT id FROM bin.games)");
        sql.run(markBinned);
    });
    return library.concluded(written, taken);
}

tl::expected<qsizetype, QString> GameBin::putBack(Library& library)
{
    qsizetype restored = 0;
    const bool written = library.m_database->write([&](Sql& sql) {
        sql.run("ATTACH ? AS bin", {m_folder.filePath("bin")});
        // Without this an empty bin would pass for a damaged library.
        if (sql.integer("SELECT count(*) FROM bin.sqlite_master") < std::ssize(tablesOfGame)) {
            return;
        }
        for (const auto& table : tablesOfGame) {
            sql.run(QString("INSERT OR IGNORE INTO main.%1 SELECT * FROM bin.%1").arg(table.first));
        }
        sql.run(markBinned);
        restored = sql.integer("SELECT count(*) FROM bin.games");
    });
    return library.concluded(written, restored);
}

} // namespace sowstone
