#include "app/library/collections.h"

#include "app/library/people.h"
#include "app/library/uid.h"

#include <QCollator>
#include <QFileInfo>

namespace sowstone {
namespace {

QString tidyCollectionName(QString name)
{
    std::ranges::replace_if(name, [](QChar c) { return c.category() == QChar::Other_Control; }, ' ');
    return name.simplified().normalized(QString::NormalizationForm_C);
}

QString collectionKey(const QString& name)
{
    return tidyCollectionName(name).toCaseFolded();
}

/// For a name that nobody can be asked to shorten.
QString fittedCollectionName(const QString& name)
{
    const std::u32string characters = tidyCollectionName(name).toStdU32String();
    return QString::fromStdU32String(characters.substr(0, Collections::maxNameLength)).trimmed();
}

} // namespace

QStringList Collections::names() const
{
    QStringList all = m_sql.texts("SELECT name FROM collections");
    const QCollator collator;
    std::ranges::sort(all, [&collator](const QString& a, const QString& b) {
        return collator.compare(a.toCaseFolded(), b.toCaseFolded()) < 0;
    });
    return all;
}

qint64 Collections::find(const QString& name) const
{
    return m_sql.integer("SELECT id FROM collections WHERE key = ?", {collectionKey(name)});
}

QString Collections::nameOf(qint64 collection) const
{
    return m_sql.texts("SELECT name FROM collections WHERE id = ?", {collection}).value(0);
}

QList<qint64> Collections::games(const QString& name) const
{
    return m_sql.integers("SELECT game FROM collected WHERE collection = ?", {find(name)});
}

Collections::Edit Collections::add(const QString& name, const QList<qint64>& games)
{
    return checked(name).map([&](const QString& tidy) {
        const qint64 collection = findOrMake(tidy, newUid());
        // What the player has put in is no longer an import's to take out.
        m_sql.run("INSERT OR REPLACE INTO collected (collection, game) "
                  "SELECT ?, id FROM games WHERE id IN (SELECT value FROM json_each(?))",
                  {collection, listValue(games)});
        return nameOf(collection);
    });
}

Collections::Edit Collections::takeOut(const QString& name, const QList<qint64>& games)
{
    const qint64 collection = find(name);
    if (collection == 0) {
        return noSuchCollection(name);
    }
    m_sql.run("DELETE FROM collected WHERE collection = ? AND game IN (SELECT value FROM json_each(?))",
              {collection, listValue(games)});
    return nameOf(collection);
}

Collections::Edit Collections::rename(const QString& name, const QString& typed)
{
    const qint64 collection = find(name);
    if (collection == 0) {
        return noSuchCollection(name);
    }
    return checked(typed).and_then([&](const QString& tidy) -> Edit {
        if (const qint64 holder = find(tidy); holder != 0 && holder != collection) {
            return tl::unexpected(tr("There is already a collection called \"%1\".").arg(nameOf(holder)));
        }
        m_sql.run("UPDATE collections SET name = ?, key = ? WHERE id = ?",
                  {tidy, collectionKey(tidy), collection});
        return tidy;
    });
}

Collections::Edit Collections::remove(const QString& name)
{
    m_sql.run("DELETE FROM collections WHERE id = ?", {find(name)});
    return m_sql.changes() > 0 ? Edit() : noSuchCollection(name);
}

qint64 Collections::ofFile(const QString& fileName)
{
    const QString stem = fittedCollectionName(QFileInfo(fileName).completeBaseName());
    return adopt({}, stem.isEmpty() ? fileName : stem, collectionKey(fileName));
}

qint64 Collections::adopt(const QUuid& uid, const QString& name, const QString& fileKey)
{
    const QVariant file = fileKey.isEmpty() ? QVariant() : fileKey;
    qint64 collection =
        m_sql.integer("SELECT id FROM collections WHERE uid = ?1 OR file = ?2 ORDER BY uid != ?1", {uid, file});
    if (const QString fitted = fittedCollectionName(name); collection == 0 && !fitted.isEmpty()) {
        collection = findOrMake(fitted, uid.isNull() ? newUid() : uid);
        m_sql.run("UPDATE collections SET file = coalesce(file, ?) WHERE id = ?", {file, collection});
    }
    return collection;
}

void Collections::enter(qint64 collection, qint64 game, const QVariant& run)
{
    m_sql.run(
        "INSERT OR IGNORE INTO collected (collection, game, run) "
        "SELECT collections.id, games.id, ? FROM collections, games WHERE collections.id = ? AND games.id = ?",
        {run, collection, game});
}

Collections::Edit Collections::checked(const QString& typed)
{
    QString tidy = tidyCollectionName(typed);
    if (tidy.isEmpty()) {
        return tl::unexpected(People::tr("A name cannot be empty."));
    }
    if (tidy.toUcs4().size() > maxNameLength) {
        return tl::unexpected(Player::tr("A name can have at most %1 characters.").arg(maxNameLength));
    }
    return tidy;
}

tl::unexpected<QString> Collections::noSuchCollection(const QString& name)
{
    return tl::unexpected(tr("There is no collection called \"%1\".").arg(fittedCollectionName(name)));
}

qint64 Collections::findOrMake(const QString& name, const QUuid& uid)
{
    if (const qint64 collection = find(name); collection != 0) {
        return collection;
    }
    m_sql.run("INSERT INTO collections (uid, name, key) VALUES (?, ?, ?)", {uid, name, collectionKey(name)});
    return m_sql.insertedId();
}

} // namespace sowstone
