#include "app/library/database.h"

#include "app/library/rescue.h"
#include "app/library/schema.h"
#include "app/support/atomic_file.h"
#include "app/support/language.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QTemporaryDir>

namespace sowstone {
namespace {

/// Far longer than any transaction of another copy.
constexpr int writerPatienceMs = 5000;
/// Once that has run out, something else holds the file, and every move should not wait for it again.
constexpr int shortPatienceMs = 50;

} // namespace

Database::Database(QString file, bool recovers, Listener onTrouble)
    : m_file(std::move(file)), m_recovers(recovers), m_onTrouble(std::move(onTrouble))
{
}

Database::~Database() = default;

bool Database::read(const Work& work)
{
    return transact(Access::Read, work);
}

bool Database::write(const Work& work)
{
    return transact(Access::Write, work);
}

bool Database::verify()
{
    if (QFileInfo::exists(m_file) && QFileInfo(m_file).size() == 0) {
        return conclude(Access::Read, StorageFault{StorageFault::Kind::Damaged, "the file is empty"});
    }
    bool hasGames = false;
    const bool sound = read([&](Sql& sql) {
        sql.checkEveryPage();
        hasGames = sql.integer("SELECT max(id) FROM games") != 0;
    });
    if (const QStringList setAside = damagedLibrariesBeside(m_file);
        sound && !hasGames && !setAside.isEmpty()) {
        m_failure =
            tr("The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.")
                .arg(QDir::toNativeSeparators(setAside.last()));
        m_onTrouble(m_failure);
        return false;
    }
    return sound;
}

bool Database::transact(Access access, const Work& work)
{
    m_rescued = 0;
    auto fault = attempt(access, work);
    if (fault && fault->kind == StorageFault::Kind::Damaged && m_recovers) {
        fault = recover(access, work);
    }
    return conclude(access, fault);
}

bool Database::conclude(Access access, const std::optional<StorageFault>& fault)
{
    if (!fault) {
        // A read gets through a full disk, and so says nothing of it.
        std::erase_if(m_said, [access](auto kind) {
            return access == Access::Write || kind == StorageFault::Kind::Busy;
        });
    }
    m_lastFault = fault ? std::optional(fault->kind) : std::nullopt;
    const QString failure = fault ? describe(*fault) : QString();
    if (fault && m_said.insert(fault->kind).second) {
        qInfo("Game library: %s", qUtf8Printable(fault->detail));
        m_onTrouble(failure);
    }
    m_failure = failure;
    return !fault;
}

std::optional<StorageFault> Database::attempt(Access access, const Work& work)
{
    if (!QFile::exists(m_file)) {
        if (access == Access::Read) {
            return std::nullopt;
        }
        QDir().mkpath(QFileInfo(m_file).path());
    }
    auto fault = attemptOn(m_file, access, work);
    using enum StorageFault::Kind;
    if (access == Access::Write || !fault ||
        (fault->kind != ReadOnly && fault->kind != DiskFull && fault->kind != Other)) {
        return fault;
    }
    // An older file must be upgraded to be read. Where it cannot be written, a copy is.
    if (const QDateTime version = QFileInfo(m_file).lastModified();
        !m_upgradedCopy || version != m_copiedVersion) {
        m_upgradedCopy = std::make_unique<QTemporaryDir>();
        m_copiedVersion = version;
        if (!m_upgradedCopy->isValid() || !copyWritable(m_file, m_upgradedCopy->filePath("copy"))) {
            m_upgradedCopy.reset();
            return fault;
        }
    }
    return attemptOn(m_upgradedCopy->filePath("copy"), access, work) ? fault : std::nullopt;
}

std::optional<StorageFault> Database::attemptOn(const QString& file, Access access, const Work& work) const
{
    try {
        Sql sql(file, m_lastFault == StorageFault::Kind::Busy ? shortPatienceMs : writerPatienceMs);
        sql.run("PRAGMA foreign_keys = ON");
        // A writer takes its lock first: two copies that both read and then asked for it would deadlock.
        if (access == Access::Write) {
            sql.beginWriting();
        } else {
            sql.run("BEGIN");
        }
        if (!schemaIsCurrent(sql)) {
            if (access == Access::Read) {
                sql.commit();
                sql.beginWriting();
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
    const bool locked = lock.tryLock(writerPatienceMs);
    auto fault = attempt(access, work);
    if (!locked || !fault || fault->kind != StorageFault::Kind::Damaged) {
        return fault;
    }
    const QString aside = unusedNameBeside(m_file, "damaged");
    if (!QFile::rename(m_file, aside)) {
        return fault;
    }
    QFile::rename(m_file + "-journal", aside + "-journal");
    if (attempt(Access::Write, [&](Sql& sql) { m_rescued = rescueGames(sql, aside); })) {
        m_rescued = 0;
    }
    lock.unlock();
    qInfo("Game library: %s", qUtf8Printable(fault->detail));
    m_onTrouble(joinSentences(
        {tr("The game library was damaged, so a new one has been started. The old one is kept as %1.")
             .arg(QDir::toNativeSeparators(aside)),
         tr("%Ln game(s) could be rescued from it.", nullptr, m_rescued)}));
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
        if (!m_recovers) {
            return tr("The game library %1 is damaged, so no copy of it was made. Restore a backup, or run \"sowstone-cli rescue\" to keep what can still be read.")
                .arg(file);
        }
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
