#include "app/storage/importer.h"

#include "app/storage/database.h"
#include "app/storage/game_rows.h"
#include "app/storage/search_index.h"

#include <future>

namespace sowstone {
namespace {

/// Enough to make a commit cheap, and few enough that a move in another copy waits only briefly.
constexpr int gamesPerBatch = 2000;

QList<RecordedGame> readBatch(const GameFile& file, int first, const std::stop_token& stop)
{
    QList<RecordedGame> batch;
    for (int index = first; index < std::min(first + gamesPerBatch, file.size()) && !stop.stop_requested();
         ++index) {
        batch.append(file.at(index));
    }
    return batch;
}

} // namespace

bool Importer::add(const GameFile& file, const Observer& observe, const std::stop_token& stop)
{
    m_known.beginFile(file);
    const auto readFrom = [&](int first) {
        return std::async(std::launch::async, readBatch, std::cref(file), first, stop);
    };
    auto reading = readFrom(0);
    for (int first = 0; first < file.size() && !stop.stop_requested(); first += gamesPerBatch) {
        QList<RecordedGame> batch = reading.get();
        reading = readFrom(first + gamesPerBatch); // while this one is written
        for (int index = 0; observe && index < batch.size(); ++index) {
            observe(first + index, batch[index]);
        }
        m_totals.refused += static_cast<int>(batch.removeIf([](const RecordedGame& recorded) {
            return !recorded.stored || (!recorded.problem.isEmpty() && recorded.stored->game.ply() == 0);
        }));
        if (!batch.isEmpty() && !stop.stop_requested() && !write(batch)) {
            return false;
        }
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
            insertGame(sql, stored);
            sql.run("INSERT INTO imports (game, fingerprint, fingerprint_version, record) VALUES (?, ?, ?, ?)",
                    {stored.id, stored.fingerprint, fingerprintVersion, stored.record});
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
