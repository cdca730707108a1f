#include "app/library/importer.h"

#include "app/library/database.h"
#include "app/library/game_rows.h"
#include "app/library/search_index.h"

#include <QElapsedTimer>

#include <future>

namespace sowstone {
namespace {

constexpr int smallestBatch = 250;
constexpr int largestBatch = 5000;

/// Enough to make a commit cheap, and few enough that a move in another copy waits only briefly, on a slow
/// machine too.
int batchSizeAfter(qsizetype games, qint64 milliseconds)
{
    constexpr qint64 longestWaitMs = 700;
    return static_cast<int>(
        std::clamp<qint64>(games * longestWaitMs / (milliseconds + 1), smallestBatch, largestBatch));
}

QList<RecordedGame> readBatch(const GameFile& file, int first, int end, const std::stop_token& stop)
{
    QList<RecordedGame> batch;
    for (int index = first; index < end && !stop.stop_requested(); ++index) {
        batch.append(file.at(index));
    }
    return batch;
}

} // namespace

bool Importer::add(const GameFile& file, const Observer& observe, const std::stop_token& stop)
{
    m_known.beginFile(file);
    int batchSize = smallestBatch;
    int next = 0;
    const auto readNext = [&] {
        const int first = std::exchange(next, std::min(next + batchSize, file.size()));
        return std::async(std::launch::async, readBatch, std::cref(file), first, next, stop);
    };
    auto reading = readNext();
    for (int first = 0, end = next; first < end && !stop.stop_requested(); first = std::exchange(end, next)) {
        if (first > 0) {
            letOthersWrite();
        }
        QList<RecordedGame> batch = reading.get();
        reading = readNext(); // while this one is written
        for (int index = 0; observe && index < batch.size(); ++index) {
            observe(first + index, batch[index]);
        }
        m_totals.refused += static_cast<int>(batch.removeIf([](const RecordedGame& recorded) {
            return !recorded.stored || (!recorded.problem.isEmpty() && recorded.stored->game.ply() == 0);
        }));
        QElapsedTimer writing;
        writing.start();
        if (!batch.isEmpty() && !stop.stop_requested() && !write(batch)) {
            return false;
        }
        batchSize = batchSizeAfter(batch.size(), writing.elapsed());
    }
    return true;
}

bool Importer::write(QList<RecordedGame>& batch)
{
    Totals totals;
    const bool written = m_library.m_database->write([&](Sql& sql) {
        m_known.catchUp(sql);
        const QDateTime now = QDateTime::currentDateTimeUtc();
        totals = m_totals;
        IndexBatch index;
        for (RecordedGame& recorded : batch) {
            if (m_known.claim(sql, recorded)) {
                ++totals.known;
                continue;
            }
            StoredGame& stored = *recorded.stored;
            stored.started = stored.updated = now;
            insertImportedGame(sql, stored);
            index.addNew(stored);
            m_known.claim(stored.id);
            ++totals.added;
            totals.cutShort += recorded.problem.isEmpty() ? 0 : 1;
        }
        index.write(sql);
    });
    if (written) {
        m_totals = totals;
        emit m_library.changed();
    }
    return written;
}

} // namespace sowstone
