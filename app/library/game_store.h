#pragma once

#include "app/library/sql.h"
#include "app/model/stored_game.h"

namespace sowstone {

/// The games that were played or imported, within one transaction.
class GameStore {
public:
    explicit GameStore(Sql& sql) : m_sql(sql) {}

    /// Stores the game as it stands, records its result if it is over, and returns what `identifyWith` takes.
    ///
    /// Nothing is ever overwritten but this copy's own unfinished game. If the stored one has ended, was
    /// imported, or has been moved on by another copy, `stored` becomes a new game, marked as assisted. A game
    /// keeps the rules, start and players of its first save; names follow a renaming.
    StoredGame save(StoredGame stored);
    /// Stores the `record` of a game, and of an imported one also its moves, players and outcome. Returns it
    /// with its ids and `notesStamp`. A game that is not here, or whose notes another copy has changed, becomes
    /// a new imported one.
    StoredGame saveNotes(StoredGame stored);
    /// Removes an unfinished or imported game. One that was finished here is final, and one that has a
    /// `loserIfGivenUp` is resigned instead.
    bool discard(qint64 id);

    [[nodiscard]] std::optional<StoredGame> load(qint64 id) const;
    /// These give those of `ids` that there are, in that order.
    [[nodiscard]] QList<StoredGame> load(const QList<qint64>& ids) const;
    [[nodiscard]] QList<GameSummary> summaries(const QList<qint64>& ids) const;

    /// Of all games, ascending.
    [[nodiscard]] QList<qint64> ids() const;
    /// These have the last played first.
    [[nodiscard]] QList<qint64> idsOfPerson(const QString& name) const;

    [[nodiscard]] QList<StoredGame> linked() const;
    /// With a `person`, only theirs, those of nobody, and before all the game `also`.
    [[nodiscard]] QList<StoredGame> unfinished(int limit = 1, const QString& person = {},
                                               qint64 also = 0) const;

    /// Those that any game has, in alphabetical order; and with the commonest first, which takes longer.
    [[nodiscard]] QStringList rules() const;
    [[nodiscard]] QStringList rulesByUse() const;

private:
    Sql& m_sql;
};

} // namespace sowstone
