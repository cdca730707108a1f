#pragma once

#include "app/library/sql.h"
#include "app/support/player.h"

namespace sowstone {

/// The people of a library, within one transaction. Games, standings and tournaments refer to a person's row,
/// and only that row has the name.
class People {
    Q_DECLARE_TR_FUNCTIONS(People)

public:
    /// The error is a sentence.
    using Edit = tl::expected<void, QString>;

    explicit People(Sql& sql) : m_sql(sql) {}

    /// The row of a named person; 0 if there is none.
    [[nodiscard]] qint64 find(const Player& person) const;
    [[nodiscard]] qint64 find(const QString& name) const;
    /// The names of those who have played here, the latest first.
    [[nodiscard]] QStringList names() const;
    /// A few of the names that a search for `typed` would find, those of imported games too.
    [[nodiscard]] QStringList completions(const QString& typed) const;

    /// The row of a named person, which is added if need be; 0 for anyone else. `playedAt` is for a game here.
    qint64 enrol(const Player& player, const QDateTime& playedAt = {});
    /// Removes those of `rows` who never played here, and are in no game or tournament.
    void forgetUnused(const QList<qint64>& rows);

    /// Refuses a name that another player has.
    Edit rename(const QString& name, const QString& typed);
    /// Gives every game and tournament of `name` to `into`, and works out all ratings again. Refuses two who
    /// are in one tournament.
    Edit merge(const QString& name, const QString& into);
    /// Forgets the name, and withdraws the person from tournaments. The games stay, and so do the ratings that
    /// they gave to opponents.
    Edit remove(const QString& name);

private:
    [[nodiscard]] static tl::unexpected<QString> noSuchPlayer(const QString& name);
    [[nodiscard]] bool meetInTournament(qint64 one, qint64 other) const;
    void absorb(qint64 from, qint64 to);

    Sql& m_sql;
};

} // namespace sowstone
