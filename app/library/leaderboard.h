#pragma once

#include "app/library/sql.h"
#include "app/rating/standing.h"
#include "app/support/player.h"

namespace sowstone {

struct RatingPoint {
    qint64 time; ///< Unix milliseconds
    double rating;
};

/// What the games of a library's people add up to, within one transaction. `rules` is always a canonical rules
/// string.
class Leaderboard {
public:
    explicit Leaderboard(Sql& sql) : m_sql(sql) {}

    /// The rules that have standings, the most played first.
    [[nodiscard]] QStringList rulesPlayed() const;
    /// By rank: the highest rating first, and after them those without a rated game.
    [[nodiscard]] QList<Standing> standings(const QString& rules) const;
    /// A newcomer's, if the person has none. It has no rank.
    [[nodiscard]] Standing standingOf(const QString& name, const QString& rules) const;
    /// The rating after each rated game, oldest first.
    [[nodiscard]] QList<RatingPoint> ratingHistory(const QString& name, const QString& rules) const;

private:
    Sql& m_sql;
};

} // namespace sowstone
