#pragma once

// What games are filtered and sorted by. SQLite takes a tenth of a second to go through the rows of a large
// library, so each segment of the index has a packed copy.

#include "app/library/sql.h"
#include "engine/game/game_result.h"

#include <functional>

namespace sowstone {

struct GameFacts {
    qint64 id = 0;
    qint64 updated = 0; ///< Unix milliseconds: of its last move here, or of its import
    qint64 saved = 0;   ///< the same, or of its notes if that is later
    qint32 day = 0;     ///< of an imported game: 20240309, 20240300 or 20240000; otherwise 0
    qint32 ply = 0;
    qint32 south = 0; ///< the ids of the players, or 0
    qint32 north = 0;
    GameResult result = GameResult::Unfinished;
    bool imported = false;
};

[[nodiscard]] constexpr qint32 dayNumber(int year, int month, int day)
{
    return (((year * 100) + month) * 100) + day;
}

/// Copies them from the games of a segment as these stand.
void storeFacts(Sql& sql, qint64 segment);
/// Of every game, indexed or not, by ascending id.
void forEachGame(Sql& sql, const std::function<void(const GameFacts&)>& use);

} // namespace sowstone
