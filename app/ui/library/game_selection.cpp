#include "app/ui/library/game_selection.h"

#include "app/library/game_export.h"
#include "app/support/follow.h"

namespace sowstone {

void GameSelection::setList(GameList* list)
{
    follow(m_list, list, this);
    if (list != nullptr) {
        // A game that has left the list must not be deleted unseen.
        connect(list, &GameList::found, this, [this] {
            const QList<qint64> shown = ids();
            m_ticked = {shown.begin(), shown.end()};
            emit changed();
        });
    }
}

QList<qint64> GameSelection::ids() const
{
    QList<qint64> ticked;
    if (!m_ticked.isEmpty()) {
        std::ranges::copy_if(m_list->ids(), std::back_inserter(ticked),
                             [this](qint64 id) { return contains(id); });
    }
    return ticked;
}

void GameSelection::toggle(qint64 id)
{
    if (!m_ticked.remove(id)) {
        m_ticked.insert(id);
    }
    emit changed();
}

void GameSelection::selectAll()
{
    m_ticked = {m_list->ids().begin(), m_list->ids().end()};
    emit changed();
}

void GameSelection::clear()
{
    m_ticked.clear();
    emit changed();
}

void GameSelection::exportTo(const QUrl& file)
{
    run([file, chosen = ids()](Library& library) { return writeGames(file.toLocalFile(), library, chosen); },
        [this, file](qsizetype /*count*/) { emit exported(file); });
}

void GameSelection::remove()
{
    const QList<qint64> chosen = ids();
    run([this, chosen](Library& library) { return m_bin.take(library, chosen); },
        [this, spared = chosen.size()](qsizetype count) {
            m_deleted = count > 0 ? static_cast<int>(count) : m_deleted;
            m_ticked.clear();
            if (count < spared) {
                emit troubled(
                    tr("Games that were finished here, or are rated and under way, are not deleted."));
            }
        });
}

void GameSelection::undo()
{
    if (m_deleted > 0) {
        run([this](Library& library) { return m_bin.putBack(library); },
            [this](qsizetype /*count*/) { m_deleted = 0; });
    }
}

void GameSelection::run(std::function<Counted(Library&)> work, std::function<void(qsizetype)> conclude)
{
    if (std::exchange(m_busy, true)) {
        return;
    }
    emit changed();
    m_task.start([this, work = std::move(work), conclude = std::move(conclude),
                  file = m_list->library()->file()](const auto& /*stop*/, const auto& post) {
        Library own(file);
        post([this, conclude, done = work(own)] {
            m_busy = false;
            if (done) {
                conclude(*done);
            } else {
                emit troubled(done.error());
            }
            emit changed();
            emit m_list->library()->changed();
        });
    });
}

} // namespace sowstone
