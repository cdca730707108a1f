#include "app/storage/importer.h"

#include "app/storage/database.h"
#include "app/storage/game_rows.h"
#include "app/storage/search_index.h"

namespace sowstone {
namespace {

/// Enough to make a commit cheap, and few enough that a move in another copy waits only briefly.
constexpr int gamesPerBatch = 2000;

} // namespace

bool Importer::add(const GameFile& file, const Observer& observe, const std::stop_token& stop)
{
    m_known.beginFile(file);
    QList<RecordedGame> batch;
    for (int index = 0; index < file.size() && !stop.stop_requested(); ++index) {
        RecordedGame recorded = file.at(index);
        if (observe) {
            observe(index, recorded);
        }
        if (recorded.stored && (recorded.problem.isEmpty() || recorded.stored->game.ply() > 0)) {
            batch.append(std::move(recorded));
        } else {
            ++m_totals.refused;
        }
        const bool isDue = batch.size() == gamesPerBatch || (index == file.size() - 1 && !batch.isEmpty());
        if (isDue && !write(batch)) {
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
    batch.clear();
    return written;
}

} // namespace sowstone
