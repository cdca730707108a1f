#pragma once

// Which games pass through a position; docs/development/formats.md has the layout.

#include "app/library/sql.h"
#include "engine/game/game.h"

#include <map>
#include <set>

namespace sowstone {

/// Games are indexed by segments of so many ids, so that adding some touches only the newest rows.
inline constexpr qint64 gamesPerSegment = 1024;

/// By the numbers that the index stores.
inline constexpr std::array resultsByCode{GameResult::Unfinished, GameResult::SouthWon, GameResult::NorthWon,
                                          GameResult::Draw};

/// One game's first visit to a position.
struct Visit {
    qint64 game;
    GameResult result;
    quint16 move; ///< as `codeOf` gives it; a code of no move where the game stops
};

/// Libraries store these, so none may change without a migration that has every game indexed again.
[[nodiscard]] quint64 positionKey(const Rules& rules, const Position& position);
[[nodiscard]] quint16 codeOf(const Rules& rules, const Position& position, const Move& move);

/// The positions of games, ready to be written.
class PositionBatch {
public:
    /// A game without `moves` is one to forget.
    void add(qint64 game, const Game* moves, GameResult result);
    /// Replaces all that the index had of these games, but for those in `except`.
    void write(Sql& sql, const std::set<qint64>& except) const;

private:
    struct Entry {
        std::optional<Game> moves;
        GameResult result;
    };

    std::map<qint64, Entry> m_games;
};

/// Among the games that are indexed as they stand. A key only finds candidates: each is proved by its moves.
[[nodiscard]] std::vector<Visit> visitsOf(Sql& sql, const Rules& rules, const Position& position);

} // namespace sowstone
