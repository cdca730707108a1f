#pragma once

#include "app/library/database.h"
#include "app/library/known_games.h"
#include "app/records/game_file.h"

namespace sowstone {

struct Tournament;

/// Adds the games of files to a library, where they never count for the leaderboard. A file that is
/// imported again adds only the games that are new, and all that a file has go into its collection. All that
/// one importer adds is undone together.
class Importer {
public:
    struct Totals {
        int added = 0;
        int known = 0;         ///< already in the library
        int mended = 0;        ///< of those: they had been read in another encoding
        int refused = 0;       ///< not even their first move could be read
        QList<int> doubtful{}; ///< left out, though they could be added: each by its index in its file
        int copies = 0;        ///< left out, since they are known games with other notes
        int notesTaken = 0;    ///< such games whose notes have been merged into the known ones
        QString collection{};  ///< that of the last file that had one
    };
    /// What becomes of a known game that comes with other notes.
    enum class Copies : std::uint8_t { LeaveOut, TakeNotes, AddSeparately };
    struct Options {
        /// A game with a bad move is then added up to there, and so is a fragment.
        bool addsDoubtful = false;
        Copies copies = Copies::LeaveOut;
        /// Whether the user has chosen or seen the file's encoding. A mere guess must not undo a mending.
        bool trustsEncoding = false;
        /// Hears of each game as it is read, with its index in the file.
        std::function<void(int index, const RecordedGame&)> onRead{};
        std::function<void(const Totals&)> onWritten{};
        std::stop_token stop{};
    };

    /// Whether it is one that `addsDoubtful` decides.
    [[nodiscard]] static bool isDoubtful(const RecordedGame& recorded);

    /// With the `run` of an earlier importer, the two are undone together.
    explicit Importer(Database& database, qint64 run = 0) : m_database(database), m_run(run) {}

    /// After an error or a stop the games that were added by then stay, and `totals` counts them. If the
    /// library was replaced meanwhile they have gone with it, and it counts none.
    LibraryResult<void> add(const GameFile& file, const Options& options);
    LibraryResult<void> add(const GameFile& file) { return add(file, {}); }
    /// Returns its id, and whether it is new.
    LibraryResult<std::pair<qint64, bool>> add(const Tournament& tournament);

    [[nodiscard]] const Totals& totals() const { return m_totals; }
    /// What `undoImport` takes; 0 before the first write.
    [[nodiscard]] qint64 run() const { return m_run; }

private:
    Totals write(Sql& sql, const QList<RecordedGame>& batch, int first, const GameFile& file,
                 const Options& options);
    /// Returns the known game that `recorded` is a copy of, having counted it; 0 if it is none.
    qint64 settleCopy(Sql& sql, const RecordedGame& recorded, Copies choice, Totals& totals);
    void begin(Sql& sql);
    void beginRun(Sql& sql);

    Database& m_database;
    qint64 m_run;
    Totals m_totals;
    KnownGames m_known;
    QUuid m_generation; // of the library that `m_known` knows; null while a transaction may yet be rolled back
};

/// Whether an import would leave this game out as a known one with other notes.
[[nodiscard]] bool bringsOtherNotes(Sql& sql, const RecordedGame& recorded);

/// The imported game that a record is, or whose notes include all of that record's.
[[nodiscard]] std::optional<StoredGame> importedBefore(Sql& sql, const StoredGame& record);

struct UndoneImport {
    int removed = 0;
    int kept = 0;        ///< because they have been annotated since
    int uncollected = 0; ///< known games that it had only put into a collection
    int restored = 0;    ///< known games that are rid of the notes that it took
    int tournaments = 0;
};

/// The latest import that has not been undone; 0 if there is none.
[[nodiscard]] qint64 lastImport(Sql& sql);
/// Whether the library has anything that the import added, collected or merged.
[[nodiscard]] bool isUndoable(Sql& sql, qint64 run);
[[nodiscard]] QList<qint64> gamesOfLastImport(Sql& sql);
/// Removes the collections that this leaves empty.
UndoneImport undoImport(Sql& sql, qint64 run);

} // namespace sowstone
