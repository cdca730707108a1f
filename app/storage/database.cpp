#include "app/storage/database.h"

#include "app/storage/schema.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>

namespace sowstone {
namespace {

/// Far longer than any transaction of another copy.
constexpr int patienceMs = 5000;
/// Once that has run out, something else holds the file, and every move should not wait for it again.
constexpr int shortPatienceMs = 50;

QString unusedNameBeside(const QString& file)
{
    const QFileInfo info(file);
    const QString stem = info.dir().filePath(info.completeBaseName() + "-damaged-" +
                                             QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"));
    QString name = stem + '.' + info.suffix();
    for (int number = 2; QFile::exists(name); ++number) {
        name = stem + '-' + QString::number(number) + '.' + info.suffix();
    }
    return name;
}

} // namespace

Database::Database(QString file, Listener onTrouble)
    : m_file(std::move(file)), m_onTrouble(std::move(onTrouble))
{
}

bool Database::read(const Work& work)
{
    return transact(Access::Read, work);
}

bool Database::write(const Work& work)
{
    return transact(Access::Write, work);
}

bool Database::transact(Access access, const Work& work)
{
    auto fault = attempt(access, work);
    if (fault && fault->kind == StorageFault::Kind::Damaged) {
        fault = recover(access, work);
    }
    m_lockedOut = fault && fault->kind == StorageFault::Kind::Busy;
    const QString failure = fault ? describe(*fault) : QString();
    if (fault && m_said.insert(fault->kind).second) {
        qInfo("Game library: %s", qUtf8Printable(fault->detail));
        m_onTrouble(failure);
    }
    m_failure = failure;
    return !fault;
}

std::optional<StorageFault> Database::attempt(Access access, const Work& work) const
{
    if (!QFile::exists(m_file)) {
        if (access == Access::Read) {
            return std::nullopt;
        }
        QDir().mkpath(QFileInfo(m_file).path());
    }
    try {
        Sql sql(m_file, m_lockedOut ? shortPatienceMs : patienceMs);
        sql.run("PRAGMA foreign_keys = ON");
        // A writer takes its lock first: two copies that both read and then asked for it would deadlock.
        sql.run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
        if (!schemaIsCurrent(sql)) {
            if (access == Access::Read) {
                sql.commit();
                sql.run("BEGIN IMMEDIATE");
            }
            migrate(sql);
        }
        work(sql);
        sql.commit();
    } catch (const StorageFault& fault) {
        return fault;
    }
    return std::nullopt;
}

std::optional<StorageFault> Database::recover(Access access, const Work& work)
{
    // Another copy may have met the same damage and begun a new file, which must not go the same way.
    QLockFile lock(m_file + ".lock");
    const bool locked = lock.tryLock(patienceMs);
    auto fault = attempt(access, work);
    if (!locked || !fault || fault->kind != StorageFault::Kind::Damaged) {
        return fault;
    }
    const QString aside = unusedNameBeside(m_file);
    if (!QFile::rename(m_file, aside)) {
        return fault;
    }
    QFile::rename(m_file + "-journal", aside + "-journal");
    lock.unlock();
    qInfo("Game library: %s", qUtf8Printable(fault->detail));
    m_onTrouble(tr("The game library was damaged, so a new one has been started. The old one is kept as %1.")
                    .arg(QDir::toNativeSeparators(aside)));
    return attempt(access, work);
}

QString Database::describe(const StorageFault& fault) const
{
    const QString file = QDir::toNativeSeparators(m_file);
    switch (fault.kind) {
    case StorageFault::Kind::DiskFull:
        return tr("The disk is full, so games cannot be saved in %1.").arg(file);
    case StorageFault::Kind::ReadOnly:
        return tr("Games cannot be saved, because %1 or its folder is read-only or out of reach.").arg(file);
    case StorageFault::Kind::Busy:
        return tr("Another program has locked %1. Games cannot be saved until it lets go.").arg(file);
    case StorageFault::Kind::Damaged:
        return tr("The game library %1 is damaged and could not be set aside. It is left as it is, and games "
                  "will not be saved.")
            .arg(file);
    case StorageFault::Kind::Newer:
        return tr("The game library %1 is from a newer version of Sowstone. It is left untouched, and games "
                  "will not be saved until you upgrade.")
            .arg(file);
    case StorageFault::Kind::Other:
        break;
    }
    return tr("Games cannot be saved in %1: %2.").arg(file, fault.detail);
}

} // namespace sowstone
