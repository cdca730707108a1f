#include "app/library/game_bin.h"

#include "app/library/collections.h"
#include "app/library/game_rows.h"
#include "app/library/people.h"
#include "app/library/row_copy.h"
#include "app/library/schema.h"
#include "app/library/search_index.h"

namespace sowstone {
namespace {

QList<qint64> deletable(Sql& sql, const QList<qint64>& ids)
{
    const QVariant chosen = listValue(ids);
    const QString select = "SELECT id FROM games WHERE id IN (SELECT value FROM json_each(?)) AND ";
    QList<qint64> found = sql.integers(select + "imported", {chosen});
    for (const qint64 id : sql.integers(select + "winner IS NULL AND NOT imported", {chosen})) {
        if (const auto stored = selectGame(sql, id); !stored || !stored->loserIfGivenUp()) {
            found << id;
        }
    }
    return found;
}

void copyGame(Sql& from, Sql& to, qint64 id, const QVariantHash& seats = {})
{
    copyRows(from, to, "games", "id", id, seats);
    copyRows(from, to, "imports", "game", id);
    copyRows(from, to, "notes", "game", id);
}

} // namespace

qsizetype GameBin::take(Sql& library, const QList<qint64>& ids)
{
    const QList<qint64> going = deletable(library, ids);
    if (going.isEmpty()) {
        return 0;
    }
    Sql& bin = m_bin.emplace();
    bin.runScript("BEGIN");
    migrate(bin);
    for (const qint64 id : going) {
        copyGame(library, bin, id);
        copyRows(library, bin, "collected", "game", id);
        library.run("DELETE FROM games WHERE id = ?", {id});
        markUnindexed(library, id);
    }
    for (const qint64 player :
         bin.integers("SELECT south_player FROM games UNION SELECT north_player FROM games")) {
        copyRows(library, bin, "players", "id", player);
    }
    bin.runScript("COMMIT");
    return going.size();
}

qsizetype GameBin::putBack(Sql& library)
{
    if (!m_bin) {
        return 0;
    }
    // A person's row may have gone meanwhile, by a merge or with an import that was undone.
    const auto seat = [&](qint64 former, const QString& name) {
        const qint64 same = library.integer("SELECT id FROM players WHERE id = ?", {former});
        const qint64 player = same != 0 ? same : People(library).enrol({.name = name});
        return player == 0 ? QVariant() : player;
    };
    qsizetype count = 0;
    for (Rows rows =
             m_bin->run("SELECT games.id, south.id, south.name, north.id, north.name, games.uid FROM games "
                        "LEFT JOIN players south ON south.id = south_player "
                        "LEFT JOIN players north ON north.id = north_player");
         rows.next(); ++count) {
        if (library.integer("SELECT id FROM games WHERE id = ? OR uid = ?", {rows.integer(0), rows.value(5)}) ==
            0) {
            copyGame(*m_bin, library, rows.integer(0),
                     {{"south_player", seat(rows.integer(1), rows.text(2))},
                      {"north_player", seat(rows.integer(3), rows.text(4))}});
            markUnindexed(library, rows.integer(0));
        }
    }
    for (Rows rows = m_bin->run("SELECT collection, game, run FROM collected"); rows.next();) {
        Collections(library).enter(rows.integer(0), rows.integer(1), rows.value(2));
    }
    return count;
}

} // namespace sowstone
