#include "app/library/game_export.h"

#include "app/library/game_store.h"
#include "app/records/stored_record.h"
#include "app/support/atomic_file.h"

#include <QDir>
#include <QSaveFile>

namespace sowstone {
namespace {

template<class Select, class Use>
LibraryResult<qsizetype> inBatches(Database& database, const QList<qint64>& ids, Select select, const Use& use)
{
    constexpr qsizetype gamesPerBatch = 1000;
    const int replacements = database.replacements();
    qsizetype given = 0;
    for (qsizetype first = 0; first < ids.size(); first += gamesPerBatch) {
        const auto batch = database.read([&](Sql& sql) {
            if (database.replacements() != replacements) {
                throw StorageFault{StorageFault::Kind::Replaced};
            }
            return select(GameStore(sql), ids.mid(first, gamesPerBatch));
        });
        if (!batch) {
            return tl::unexpected(batch.error());
        }
        std::ranges::for_each(*batch, use);
        given += batch->size();
        database.letOthersIn();
    }
    return given;
}

} // namespace

LibraryResult<qsizetype> forEachGame(Database& database, const QList<qint64>& ids,
                                     const std::function<void(const StoredGame&)>& use)
{
    return inBatches(
        database, ids, [](const GameStore& games, const QList<qint64>& some) { return games.load(some); }, use);
}

LibraryResult<qsizetype> forEachSummary(Database& database, const QList<qint64>& ids,
                                        const std::function<void(const GameSummary&)>& use)
{
    return inBatches(
        database, ids, [](const GameStore& games, const QList<qint64>& some) { return games.summaries(some); },
        use);
}

tl::expected<qsizetype, QString> writeGames(const QString& path, Database& database, const QList<qint64>& ids)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        const char* separator = "";
        bool fits = true;
        const auto count = forEachGame(database, ids, [&](const StoredGame& stored) {
            const QByteArray record =
                std::exchange(separator, "\n") + recordText(stored, formatOf(path)).toUtf8();
            fits = fits && writeAll(file, record);
        });
        if (!count) {
            return tl::unexpected(count.error().sentence);
        }
        if (fits && file.flush() && file.commit()) {
            return *count;
        }
    }
    return tl::unexpected(QCoreApplication::translate("Files", "Could not write %1: %2.")
                              .arg(QDir::toNativeSeparators(path), file.errorString()));
}

} // namespace sowstone
