#include "app/ui/library/game_selection.h"

#include "app/library/game_export.h"
#include "app/library/importer.h"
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

void GameSelection::selectLastImport()
{
    const auto query = [](Sql& sql) { return gamesOfLastImport(sql); };
    m_list->library()->read(this, query, [this](const QList<qint64>& imported) {
        m_ticked = {imported.begin(), imported.end()};
        const QList<qint64> shown = ids();
        m_ticked = {shown.begin(), shown.end()};
        emit changed();
    });
}

void GameSelection::clear()
{
    m_ticked.clear();
    emit changed();
}

void GameSelection::exportTo(const QUrl& file)
{
    const auto job = [path = file.toLocalFile(), chosen = ids()](Database& database,
                                                                 const std::stop_token& /*stop*/) {
        return writeGames(path, database, chosen);
    };
    if (begin()) {
        m_list->library()->run(this, job, ending([this, file](qsizetype /*count*/) { emit exported(file); }));
    }
}

void GameSelection::remove()
{
    const QList<qint64> chosen = ids();
    const auto conclude = [this, asked = chosen.size()](qsizetype count) {
        m_deleted = count > 0 ? static_cast<int>(count) : m_deleted;
        m_ticked.clear();
        if (count < asked) {
            emit failed(tr("Games that were finished here, or are rated and under way, are not deleted."));
        }
    };
    if (begin()) {
        m_list->library()->write(
            this, [bin = m_bin, chosen](Sql& sql) { return Counted(bin->take(sql, chosen)); },
            ending(conclude));
    }
}

void GameSelection::undo()
{
    if (m_deleted > 0 && begin()) {
        m_list->library()->write(
            this, [bin = m_bin](Sql& sql) { return Counted(bin->putBack(sql)); },
            ending([this](qsizetype /*count*/) { m_deleted = 0; }));
    }
}

bool GameSelection::begin()
{
    if (std::exchange(m_busy, true)) {
        return false;
    }
    emit changed();
    return true;
}

std::function<void(const GameSelection::Counted&)>
GameSelection::ending(std::function<void(qsizetype)> conclude)
{
    return [this, conclude = std::move(conclude)](const Counted& done) {
        m_busy = false;
        done ? conclude(*done) : emit failed(done.error());
        emit changed();
    };
}

} // namespace sowstone
