#include "app/library/taken_notes.h"

#include "app/library/game_store.h"
#include "app/library/search_index.h"

namespace sowstone {

void takeNotes(Sql& sql, const StoredGame& merged, qint64 run)
{
    sql.run("INSERT OR IGNORE INTO replaced_notes SELECT ?, id, 0, notes.stamp, record, saved_at "
            "FROM games LEFT JOIN notes ON game = id WHERE id = ?",
            {run, merged.id});
    const qint64 stamp = GameStore(sql).saveNotes(merged).notesStamp;
    sql.run("UPDATE replaced_notes SET replaced_by = ? WHERE run = ? AND game = ?", {stamp, run, merged.id});
}

int restoreNotes(Sql& sql, qint64 run)
{
    const QList<qint64> untouched = sql.integers(
        "SELECT game FROM replaced_notes JOIN notes USING (game) WHERE run = ? AND notes.stamp = replaced_by",
        {run});
    for (const qint64 game : untouched) {
        sql.run("DELETE FROM notes WHERE game = ?", {game});
        sql.run("INSERT INTO notes SELECT game, stamp, record, saved_at FROM replaced_notes "
                "WHERE run = ? AND game = ? AND record IS NOT NULL",
                {run, game});
        markUnindexed(sql, game);
    }
    sql.run("DELETE FROM replaced_notes WHERE run = ?", {run});
    return static_cast<int>(untouched.size());
}

} // namespace sowstone
