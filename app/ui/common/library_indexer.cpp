#include "app/ui/common/library_indexer.h"

#include "app/library/game_search.h"

namespace sowstone {

void LibraryIndexer::need()
{
    if (m_running || m_stopped || !GameSearch(m_library).isBehind()) {
        return;
    }
    m_running = true;
    emit changed();
    m_task.start([this, file = m_library.file()](const auto& stop, const auto& post) {
        Library own(file);
        const auto report = [&](qint64 done, qint64 total) {
            if (done < total && total > 1000) {
                post([this, percent = static_cast<int>(100 * done / total)] {
                    m_percent = percent;
                    emit changed();
                });
            }
        };
        const bool written = GameSearch(own).catchUp(report, stop);
        post([this, failure = written ? QString() : own.failure()] { finish(failure); });
    });
}

void LibraryIndexer::stop()
{
    m_task.cancel();
    m_running = false;
    m_stopped = true;
    emit changed();
    emit m_library.changed();
}

void LibraryIndexer::resume()
{
    m_stopped = false;
    need();
    m_percent = m_running ? m_percent : -1;
    emit changed();
}

void LibraryIndexer::finish(const QString& failure)
{
    m_running = false;
    // Otherwise it would be needed again at once, and fail again.
    m_stopped = !failure.isEmpty();
    m_percent = m_stopped ? std::max(m_percent, 0) : -1;
    emit changed();
    if (m_stopped) {
        emit failed(failure);
    }
    emit m_library.changed();
}

} // namespace sowstone
