#pragma once

// Which games pass through a position; docs/development/formats.md has the layout.
// Not part of the stable interface.

#include "app/library/sql.h"
#include "engine/variants/contest.h"

#include <QList>

namespace sowstone {

/// Games are indexed by segments of so many ids, so that adding some touches only the newest rows.
inline constexpr qint64 gamesPerSegment = 1024;

/// One game's first visit to a position.
struct Visit {
    qint64 game;
    GameResult result;
    quint16 move; ///< as `codeOf` gives it; a code of no move where the game stops
};

/// Libraries store these, so none may change without a migration that has every game indexed again.
[[nodiscard]] quint64 rulesKeyOf(std::string_view rules);
[[nodiscard]] quint64 positionKey(const Variant& rules, const State& position);
[[nodiscard]] quint16 codeOf(const Variant& rules, const State& position, const Move& move);

/// The positions of games, ready to be written.
class PositionBatch {
public:
    /// A game without `moves` is one to forget.
    void add(qint64 game, const Contest* moves, GameResult result);
    void drop(qint64 game) { m_postings.erase(game); }
    /// Replaces all that the index had of these games.
    void write(Sql& sql) const;

private:
    struct Posting {
        quint8 bucket;
        quint64 packed;
    };

    std::map<qint64, std::vector<Posting>> m_postings; // by game
};

/// Among the games that are indexed as they stand.
[[nodiscard]] std::vector<Visit> visitsOf(Sql& sql, const Variant& rules, const State& position);

} // namespace sowstone
