#pragma once

#include "app/model/stored_game.h"

#include <QList>
#include <QObject>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace sowstone {

class Database;

/// Which games a list holds.
struct GameFilter {
    QString player{};           ///< only those of the person with this name
    QString rules{};            ///< only those under this canonical rules string
    bool resumableOnly = false; ///< only unfinished games that were played here
    int offset = 0;
    int limit = -1; ///< negative for all
};

/// The games that were played or imported, in one SQLite file that several running copies may share.
///
/// Every call is one transaction, done when it returns. None throws: in trouble a save returns false, a
/// query finds nothing, `troubleArose` says why, and the next call tries again.
class Library : public QObject {
    Q_OBJECT

public:
    /// `library.sqlite` in the user's data folder.
    [[nodiscard]] static QString defaultFile();

    enum class Opening : std::uint8_t {
        Usual,  ///< makes the file if there is none. It reads no games, so it takes as long for many as for
                ///< none.
        Later,  ///< touches nothing until the first call
        ToCopy, ///< checks the whole file, and never sets it aside: a copy of nothing could replace a good copy
    };

    explicit Library(const QString& file = defaultFile(), QObject* parent = nullptr,
                     Opening opening = Opening::Usual);
    ~Library() override;

    /// Another thread needs a `Library` of its own on this file.
    [[nodiscard]] QString file() const;

    /// Stores the game as it stands, and records its result if it is over. Updates `stored`.
    ///
    /// Nothing is ever overwritten but this copy's own unfinished game. If the stored one has ended, was
    /// imported, or has been moved on by another copy, `stored` becomes a new game: it gets a new id and
    /// is marked as assisted. A game keeps the rules, start and players of its first save; names follow a
    /// renaming.
    bool save(StoredGame& stored);
    /// Stores the `record` of a game, and of an imported one also its moves, players and outcome. Updates the
    /// id and the `notesStamp`. A game that is not here, or whose notes another copy has changed, becomes a new
    /// imported one.
    bool saveNotes(StoredGame& stored);
    [[nodiscard]] std::optional<StoredGame> load(qint64 id) const;
    /// Those of `ids` that there are, in that order.
    [[nodiscard]] QList<StoredGame> load(const QList<qint64>& ids) const;
    /// Hands them to `use`. No lock is held meanwhile. Returns how many it was given.
    qsizetype forEach(const QList<qint64>& ids, const std::function<void(const StoredGame&)>& use) const;
    /// Removes an unfinished or imported game. One that was finished here is final, and one that has a
    /// `loserIfGivenUp` is resigned instead.
    bool discard(qint64 id);
    /// Checks every page of this library, and renews it if any is damaged. Then adds the games that can still
    /// be read in `damagedFiles` and are not here. Returns how many were rescued in all, or a sentence.
    tl::expected<int, QString> rescue(const QStringList& damagedFiles);

    /// The games that can be resumed, the last played first.
    [[nodiscard]] QList<StoredGame> unfinished(int limit = 1) const;
    /// Those that have a `link`, the last played first.
    [[nodiscard]] QList<StoredGame> linked() const;
    /// The last played first.
    [[nodiscard]] QList<GameSummary> games(const GameFilter& filter = {}) const;
    /// Those of `ids` that there are, in that order.
    [[nodiscard]] QList<GameSummary> summaries(const QList<qint64>& ids) const;
    /// The names of those who have played here, the latest first.
    [[nodiscard]] QStringList knownNames() const;

    /// The latest sentence of `troubleArose`, even one from the constructor; empty if there was none.
    [[nodiscard]] QString trouble() const { return m_trouble; }
    /// Why the last call failed, whether or not that was said before; empty if it did not.
    [[nodiscard]] QString failure() const;
    /// Whether that was because of damage.
    [[nodiscard]] bool isDamaged() const;

signals:
    /// Each kind of trouble is said once for as long as it lasts: a full disk, a read-only folder, a damaged or
    /// a newer file.
    void troubleArose(const QString& sentence);
    /// This copy has changed a game or a player.
    void changed();

private:
    friend class GameBin;
    friend class GameSearch;
    friend class Importer;
    friend class Leaderboard;
    friend class TournamentStore;

    /// After a write of `count` games.
    tl::expected<qsizetype, QString> concluded(bool written, qsizetype count);

    QString m_trouble;
    std::unique_ptr<Database> m_database;
};

} // namespace sowstone
