#include "app/ui/common/library_indexer.h"

#include "app/library/search_index.h"

namespace sowstone {

void LibraryIndexer::need()
{
    if (m_stopped || std::exchange(m_running, true)) {
        return;
    }
    m_library.read(this, countUnindexed, [this](qint64 left) {
        m_total = left;
        goOn(left);
    });
}

void LibraryIndexer::stop()
{
    m_stopped = true;
    emit changed();
}

void LibraryIndexer::resume()
{
    m_stopped = false;
    need();
    emit changed();
}

/// A batch at a time, so that an import or a backup need not wait for all of them.
void LibraryIndexer::goOn(qint64 left)
{
    constexpr qint64 worthShowing = 1000;
    m_total = std::max(m_total, left);
    m_percent = left > 0 && m_total > worthShowing ? static_cast<int>(100 * (m_total - left) / m_total) : -1;
    m_running = left > 0 && !m_stopped;
    emit changed();
    if (!m_running) {
        if (m_total > 0) {
            emit m_library.changed();
        }
        return;
    }
    const auto step = [](Database& database, const std::stop_token& /*stop*/) {
        database.letOthersIn();
        return indexSome(database).map_error([](const LibraryError& error) { return error.sentence; });
    };
    m_library.run(this, step, [this](const tl::expected<qint64, QString>& next) {
        if (next) {
            goOn(*next);
            return;
        }
        // Otherwise it would be needed again at once, and fail again.
        m_running = false;
        m_stopped = true;
        m_percent = std::max(m_percent, 0);
        emit changed();
        emit failed(next.error());
    });
}

} // namespace sowstone
