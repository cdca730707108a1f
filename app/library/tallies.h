#pragma once

#include "app/library/career.h"
#include "app/library/sql.h"
#include "app/support/player.h"
#include "engine/search/match.h"

namespace sowstone {

/// How `name` has done against `opponent`.
struct HeadToHead {
    QString name;
    Player opponent; ///< without a name for unnamed and deleted people, who share a row
    Tally tally;
};

/// The wins, draws and losses of named people in all the games that they have finished here, rated or not,
/// within one transaction. A game that `StoredGame::isTooShort` is in none.
class Tallies {
public:
    explicit Tallies(Sql& sql) : m_sql(sql) {}

    /// The rules that have any, the latest first; with a name, those of that person.
    [[nodiscard]] QStringList rulesPlayed(const QString& name = {}) const;
    /// It leaves out the game whose id is `without`.
    [[nodiscard]] Career career(const QString& name, qint64 without = 0) const;

    /// These have the most games first. Without `rules`, it counts all.
    [[nodiscard]] QList<HeadToHead> headToHead(const QString& name, const QString& rules) const;
    /// Each pair of people once, under any rules, from the side of the one who leads.
    [[nodiscard]] QList<HeadToHead> rivalries() const;
    /// Each person's games that the standings leave out. They have no `opponent`.
    [[nodiscard]] QList<HeadToHead> unrated(const QString& rules) const;

private:
    /// `opponent` is the three columns that `playerFrom` reads.
    [[nodiscard]] QList<HeadToHead> select(const QString& opponent, const QString& condition,
                                           std::initializer_list<QVariant> values) const;

    Sql& m_sql;
};

} // namespace sowstone
