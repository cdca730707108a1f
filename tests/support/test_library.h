#pragma once

#include "app/library/importer.h"
#include "app/library/library.h"

namespace sowstone::test {

/// A library as another running copy would use it, with calls that are done when they return.
class TestLibrary {
public:
    explicit TestLibrary(const QString& file = Database::defaultFile());

    /// For the stores. It is a connection of its own, on which each statement is a transaction.
    operator Sql&();

    /// These update `stored`, and return whether they got through.
    bool save(StoredGame& stored);
    bool saveNotes(StoredGame& stored);
    bool discard(qint64 id);
    Importer::Totals import(const GameFile& file, const Importer::Options& options = {});
    Importer::Totals import(const QString& text, const Importer::Options& options = {});
    bool catchUp();

    /// These find nothing after an error.
    [[nodiscard]] std::optional<StoredGame> load(qint64 id);
    /// The last played first.
    [[nodiscard]] QList<GameSummary> games();
    [[nodiscard]] QList<StoredGame> unfinished(int limit = 1);
    [[nodiscard]] QList<StoredGame> linked();
    [[nodiscard]] QStringList knownNames();

    [[nodiscard]] QString file() const { return database.file(); }

    QString error; ///< of the last call
    QString news;  ///< of the last rescue
    Database database;

private:
    template<class T>
    T valueOf(LibraryResult<T> result);

    std::optional<Sql> m_sql;
};

/// Runs the event loop until `library` has answered all that was asked of it.
void settle(const Library& library);

/// Calls `action` while no file can grow beyond `bytes`. False where the system cannot arrange that.
bool withRoomFor(qint64 bytes, const std::function<void()>& action);

} // namespace sowstone::test
