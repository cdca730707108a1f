#include "app/library/database.h"

#include "app/library/library_files.h"
#include "app/library/rescue.h"
#include "app/library/schema.h"
#include "app/support/application.h"
#include "app/support/language.h"

#include <QDir>
#include <QScopeGuard>
#include <QThread>

namespace sowstone {
namespace {

template<class... Values>
void callHook(const std::function<void(Values...)>& hook, std::type_identity_t<Values>... values)
{
    if (hook) {
        hook(values...);
    }
}

auto repairing(const Database::Hooks& hooks)
{
    callHook(hooks.onRepair, true);
    return qScopeGuard([&hooks] { callHook(hooks.onRepair, false); });
}

/// Whether `action` was stopped by damage. Any other fault goes on its way.
bool meetsDamage(const std::function<void()>& action)
{
    try {
        action();
    } catch (const StorageFault& fault) {
        if (fault.kind != StorageFault::Kind::Damaged) {
            throw;
        }
        qInfo("Game library: %s", qUtf8Printable(fault.detail));
        return true;
    }
    return false;
}

} // namespace

QString Database::defaultFile()
{
    return dataFolder() + "/library.sqlite";
}

Database::Database(QString file) : Database(std::move(file), {}) {}

Database::Database(QString file, Hooks hooks) : m_file(std::move(file)), m_hooks(std::move(hooks)) {}

Database::~Database() = default;

LibraryResult<void> Database::open()
{
    return transact(QFile::exists(m_file) ? Access::Read : Access::Write, [](Sql& /*sql*/) {});
}

LibraryResult<void> Database::verify()
{
    bool hasGames = false;
    auto verdict = caught([&] {
        if (const QFileInfo info(m_file); info.exists() && info.size() == 0) {
            throw StorageFault{StorageFault::Kind::Damaged, "the file is empty"};
        }
        m_connection.reset(); // its cache would hide what has happened to the disk
        attempt(Access::Read, [&](Sql& sql) {
            sql.checkEveryPage();
            hasGames = sql.integer("SELECT max(id) FROM games") != 0;
        });
    });
    m_connection.reset(); // whoever copies the file may need to be alone with it
    if (!verdict && verdict.error().kind == StorageFault::Kind::Damaged) {
        verdict.error().sentence =
            tr("The game library %1 is damaged, so no copy of it was made. Restore a backup, or run \"sowstone-cli rescue\" to keep what can still be read.")
                .arg(QDir::toNativeSeparators(m_file));
    }
    if (const QStringList kept = damagedLibrariesBeside(m_file); verdict && !hasGames && !kept.isEmpty()) {
        return tl::unexpected(LibraryError{
            StorageFault::Kind::Damaged,
            tr("The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.")
                .arg(QDir::toNativeSeparators(kept.last()))});
    }
    return verdict;
}

LibraryResult<Database::Rescued> Database::rescue(const QStringList& damagedFiles)
{
    m_rescued = {};
    m_connection.reset();
    return write([&](Sql& sql) {
        sql.checkEveryPage();
        const auto repair = repairing(m_hooks);
        Rescued total = m_rescued;
        for (const QString& damaged : damagedFiles) {
            const Rescued more = rescueInto(sql, damaged);
            total.games += more.games;
            total.tournaments += more.tournaments;
        }
        return total;
    });
}

LibraryResult<void> Database::exclusively(const std::function<void(Sql&)>& work)
{
    auto done = caught([&] {
        m_connection.reset();
        Sql& sql = connection(Access::Write);
        sql.lockExclusively();
        work(sql);
        m_generation = {};
        noteReplacement(false);
    });
    m_connection.reset();
    return done;
}

void Database::letOthersIn() const
{
    QThread::msleep(3); // another copy asks for the lock every millisecond
    callHook(m_hooks.betweenSteps);
}

LibraryResult<void> Database::transact(Access access, const Transaction& work)
{
    return caught([&] {
        if (meetsDamage([&] { attempt(access, work); })) {
            renew(access, work);
        }
    });
}

LibraryResult<void> Database::caught(const std::function<void()>& action)
{
    StorageFault met{StorageFault::Kind::Other};
    try {
        action();
        m_loggedFault.reset();
        return {};
    } catch (const StorageFault& fault) {
        met = fault;
    } catch (const std::exception& error) {
        met.detail = QString::fromUtf8(error.what());
    }
    if (std::exchange(m_loggedFault, met.kind) != met.kind) {
        qInfo("Game library: %s", qUtf8Printable(met.detail));
    }
    m_connection.reset(); // the next try begins afresh, with whatever file is there by then
    return tl::unexpected(LibraryError{met.kind, describe(met)});
}

void Database::attempt(Access access, const Transaction& work)
{
    // An upgrade that has failed is not tried again for every read.
    if (const QFileInfo info(m_file); access == Access::Read && (!info.exists() || standsInFor(info))) {
        readUpgradedCopy(work);
        return;
    }
    Sql& sql = connection(access);
    try {
        attemptOn(sql, access, work);
    } catch (const StorageFault& fault) {
        using enum StorageFault::Kind;
        const bool cannotWrite = fault.kind == ReadOnly || fault.kind == DiskFull || fault.kind == Other;
        if (access == Access::Write || !cannotWrite || schemaIsCurrent(sql)) {
            throw;
        }
        readUpgradedCopy(work);
    }
}

void Database::attemptOn(Sql& sql, Access access, const Transaction& work)
{
    auto undo = qScopeGuard([&sql] { sql.rollBack(); });
    // A writer takes its lock first: two copies that both read and then asked for it would deadlock.
    const char* const begin = access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN";
    sql.runScript(begin);
    if (!schemaIsCurrent(sql)) {
        sql.runScript("COMMIT; BEGIN IMMEDIATE");
        if (sql.integer("PRAGMA user_version") == 0) {
            migrate(sql);
            m_generation = {};
        } else {
            const auto repair = repairing(m_hooks);
            migrate(sql);
        }
        sql.runScript("COMMIT");
        m_standIn.reset();
        sql.runScript(begin);
    }
    noteChanges(sql);
    work(sql);
    sql.runScript("COMMIT");
    undo.dismiss();
}

bool Database::standsInFor(const QFileInfo& file) const
{
    return m_standIn && file.lastModified() == m_standInOf;
}

void Database::readUpgradedCopy(const Transaction& work)
{
    if (const QFileInfo info(m_file); !standsInFor(info)) {
        auto discard = qScopeGuard([this] { m_standIn.reset(); });
        m_standIn.emplace();
        m_standInOf = info.lastModified();
        if (info.exists()) {
            m_standIn->replaceWith(connection(Access::Read));
        }
        m_standIn->runScript("BEGIN");
        migrate(*m_standIn);
        m_standIn->runScript("COMMIT");
        discard.dismiss();
    }
    work(*m_standIn);
}

/// The damaged file is changed only by the last step, which is one transaction. After a kill or a full disk it
/// is therefore still damaged, and whoever meets it next begins again.
void Database::renew(Access access, const Transaction& work)
{
    const auto repair = repairing(m_hooks);
    m_connection.reset();
    Sql& locked = connection(Access::Write);
    locked.lockExclusively();
    // Another copy may have met the same damage first.
    if (!meetsDamage([&] { attemptOn(locked, access, work); })) {
        m_connection.reset();
        return;
    }
    try {
        const QString kept = keepDamagedCopy(locked, m_file);
        Sql renewed;
        renewed.runScript("BEGIN");
        migrate(renewed);
        const Rescued rescued = rescueInto(renewed, kept);
        renewed.runScript("COMMIT");
        locked.replaceWith(renewed);
        m_rescued = rescued;
        m_rescued.wasDamaged = true;
        callHook(
            m_hooks.onRescue,
            joinSentences(
                {tr("The game library was damaged, so a new one has been started. The old one is kept as %1.")
                     .arg(QDir::toNativeSeparators(kept)),
                 tr("%Ln game(s) could be rescued from it.", nullptr, rescued.games)}));
    } catch (const StorageFault& fault) {
        throw StorageFault{StorageFault::Kind::Damaged, describe(fault)};
    }
    m_connection.reset();
    m_generation = {};
    attempt(access, work);
}

void Database::noteChanges(Sql& sql)
{
    const qint64 version = sql.integer("PRAGMA data_version");
    m_changedElsewhere = std::exchange(m_dataVersion, version) != version || m_changedElsewhere;
    const QUuid generation = generationOf(sql);
    if (const QUuid before = std::exchange(m_generation, generation);
        !before.isNull() && before != generation) {
        noteReplacement(true);
    }
}

void Database::noteReplacement(bool elsewhere)
{
    qInfo("Game library: replaced by %s", elsewhere ? "another copy" : "a restore");
    ++m_replacements;
    callHook(m_hooks.onReplaced, elsewhere);
}

Sql& Database::connection(Access access)
{
    if (const QFileInfo info(m_file); !m_connection || !info.exists() || info.birthTime() != m_fileMade) {
        m_connection.reset();
        if (access == Access::Write && !info.exists()) {
            makePrivateFile(m_file);
        }
        m_connection.emplace(m_file);
        // What is deleted must not live on in a backup.
        m_connection->runScript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
        m_fileMade = QFileInfo(m_file).birthTime();
        m_dataVersion = 0;
    }
    m_connection->setPatience(m_patience);
    return *m_connection;
}

QString Database::describe(const StorageFault& fault) const
{
    const QString file = QDir::toNativeSeparators(m_file);
    switch (fault.kind) {
    case StorageFault::Kind::DiskFull:
        return tr("The disk is full, so games cannot be saved in %1.").arg(file);
    case StorageFault::Kind::NoTemporaryRoom:
        return tr("A temporary file could not be written: %1.").arg(fault.detail);
    case StorageFault::Kind::ReadOnly:
        return tr("Games cannot be saved, because %1 or its folder is read-only or out of reach.").arg(file);
    case StorageFault::Kind::Busy:
        return tr("Another program has locked %1. Games cannot be saved until it lets go.").arg(file);
    case StorageFault::Kind::Damaged:
        return joinSentences(
            {tr("The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.")
                 .arg(file),
             fault.detail});
    case StorageFault::Kind::Newer:
        return tr("The game library %1 is from a newer version of Sowstone. It is left untouched, and games "
                  "will not be saved until you upgrade.")
            .arg(file);
    case StorageFault::Kind::Replaced:
        return tr(
            "The game library was restored or rescued meanwhile, so this has not been done. Try it again.");
    case StorageFault::Kind::Other:
        break;
    }
    return tr("Games cannot be saved in %1: %2.").arg(file, fault.detail);
}

} // namespace sowstone
