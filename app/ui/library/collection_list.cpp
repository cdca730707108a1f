#include "app/ui/library/collection_list.h"

namespace sowstone {

QString CollectionList::whereTheyAre(const QString& name)
{
    //: Where games have just been put
    return tr("Collection: %1.").arg(name);
}

void CollectionList::add(const QString& name, GameSelection* games)
{
    edit([name, ids = games->ids()](Collections all) { return all.add(name, ids); },
         [this](const QString& stored) { emit added(stored); });
}

void CollectionList::takeOut(const QString& name, GameSelection* games)
{
    edit([name, ids = games->ids()](Collections all) { return all.takeOut(name, ids); }, {});
}

void CollectionList::rename(const QString& name, const QString& typed)
{
    edit([name, typed](Collections all) { return all.rename(name, typed); },
         [this](const QString& stored) { emit renamed(stored); });
}

void CollectionList::remove(const QString& name)
{
    edit([name](Collections all) { return all.remove(name); }, {});
}

void CollectionList::read()
{
    ask([](Sql& sql) { return Collections(sql).names(); },
        [this](const QStringList& all) {
            if (std::exchange(m_names, all) != all) {
                emit namesChanged();
            }
        });
}

void CollectionList::edit(std::function<Collections::Edit(Collections)> change,
                          std::function<void(const QString&)> then)
{
    library()->write(
        this, [change = std::move(change)](Sql& sql) { return change(Collections(sql)); },
        [this, then = std::move(then)](const Collections::Edit& done) {
            if (!done) {
                emit failed(done.error());
            } else if (then) {
                then(*done);
            }
        });
}

} // namespace sowstone
