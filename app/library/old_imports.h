#pragma once

// Release 1.0 stored an imported game without its date, or how it ended. Not part of the stable interface.

#include "app/library/sql.h"
#include "engine/game/outcome.h"

namespace sowstone {

struct RecordedFacts {
    QString playedOn;
    std::optional<Outcome> outcome;
};

/// From its record. Nothing for any other game, or one whose facts are stored.
[[nodiscard]] std::optional<RecordedFacts> factsOfOldImport(Sql& sql, qint64 game);
void writeFacts(Sql& sql, qint64 game, const RecordedFacts& facts);

} // namespace sowstone
