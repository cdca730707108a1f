#include "app/library/old_imports.h"

#include "app/library/game_rows.h"
#include "app/records/stored_record.h"

namespace sowstone {

std::optional<RecordedFacts> factsOfOldImport(Sql& sql, qint64 game)
{
    Rows row = sql.run("SELECT record FROM imports JOIN games ON id = game "
                       "WHERE game = ? AND fingerprint_version = 1 AND played_on IS NULL",
                       {game});
    const auto reading = row.next() ? any::readRecord(row.text(0).toStdString()) : std::nullopt;
    if (!reading || !reading->record) {
        return std::nullopt;
    }
    return RecordedFacts{dateOf(*reading->record), reading->record->outcome()};
}

void writeFacts(Sql& sql, qint64 game, const RecordedFacts& facts)
{
    sql.run("UPDATE games SET played_on = ? WHERE id = ?", {textValue(facts.playedOn), game});
    if (facts.outcome) {
        updateOutcome(sql, game, facts.outcome);
    }
}

} // namespace sowstone
