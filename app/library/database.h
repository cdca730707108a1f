#pragma once

// The library's file, and what can go wrong with it. Not part of the stable interface.

#include "app/library/sql.h"

#include <QCoreApplication>
#include <QDateTime>

#include <functional>
#include <optional>
#include <set>

class QTemporaryDir;

namespace sowstone {

/// Runs transactions on the library's file.
///
/// Each has a connection of its own, which costs a fraction of a millisecond. In return nothing is held
/// between them, so the file may be set aside, restored or upgraded by another copy at any time.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    using Work = std::function<void(Sql&)>;
    using Listener = std::function<void(const QString& sentence)>;

    /// `onTrouble` hears of each kind of trouble once for as long as it lasts. If it `recovers`, a damaged file
    /// is set aside for a new one, with the games that can be rescued.
    Database(QString file, bool recovers, Listener onTrouble);
    ~Database();

    /// These return whether `work` was done. It may be started more than once, and so must change what it
    /// has captured only by assignment. Reading a file that does not exist yet succeeds without running it.
    bool read(const Work& work);
    bool write(const Work& work);
    /// Whether the file is sound in every page, and is not the empty successor of a damaged one.
    bool verify();

    [[nodiscard]] const QString& file() const { return m_file; }
    /// Why the last transaction failed, as a sentence; empty if it did not.
    [[nodiscard]] const QString& failure() const { return m_failure; }
    /// How many games the latest transaction has rescued from a damaged file.
    [[nodiscard]] int rescued() const { return m_rescued; }
    [[nodiscard]] std::optional<StorageFault::Kind> lastFault() const { return m_lastFault; }

private:
    enum class Access : std::uint8_t { Read, Write };

    bool transact(Access access, const Work& work);
    bool conclude(Access access, const std::optional<StorageFault>& fault);
    [[nodiscard]] std::optional<StorageFault> attempt(Access access, const Work& work);
    [[nodiscard]] std::optional<StorageFault> attemptOn(const QString& file, Access access,
                                                        const Work& work) const;
    [[nodiscard]] std::optional<StorageFault> recover(Access access, const Work& work);
    [[nodiscard]] QString describe(const StorageFault& fault) const;

    QString m_file;
    bool m_recovers;
    Listener m_onTrouble;
    QString m_failure;
    std::set<StorageFault::Kind> m_said;
    std::optional<StorageFault::Kind> m_lastFault;
    int m_rescued = 0;
    std::unique_ptr<QTemporaryDir> m_upgradedCopy; // of an older file that cannot be written
    QDateTime m_copiedVersion;
};

} // namespace sowstone
