#pragma once

// What search and the explorer read, and how it is kept in step with the games.

#include "app/library/database.h"
#include "app/library/position_index.h"
#include "app/model/stored_game.h"

namespace sowstone {

/// Whatever changes or removes a game, or the name of one of its players, calls one of these.
void markUnindexed(Sql& sql, qint64 game);
void markGamesUnindexed(Sql& sql, qint64 player);

/// Games as the index wants them. Making one takes the time, so that writing it holds the file only briefly.
class IndexBatch {
public:
    /// The unindexed games of one segment; none if all are indexed.
    [[nodiscard]] static IndexBatch next(Sql& sql);

    /// A game that the present transaction has stored.
    void addNew(const StoredGame& stored);
    [[nodiscard]] qsizetype size() const { return m_entries.size(); }
    /// A game that has changed since it was read is left for another time.
    void write(Sql& sql) const;

private:
    struct Entry {
        qint64 game = 0;
        std::optional<qint64> change{}; ///< that of `unindexed` when it was read
        QString event{};
        QString rest{};
    };

    void add(Entry entry, const StoredGame* stored);

    QList<Entry> m_entries;
    PositionBatch m_positions;
};

[[nodiscard]] qint64 countUnindexed(Sql& sql);
/// Indexes one batch of the games that are not yet, so that a stop loses nothing. Returns how many are left.
LibraryResult<qint64> indexSome(Database& database);

} // namespace sowstone
