#pragma once

#include "app/library/sql.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <tl/expected.hpp>

#include <optional>

namespace sowstone {

struct LibraryError {
    StorageFault::Kind kind;
    QString sentence;
};

template<typename T>
using LibraryResult = tl::expected<T, LibraryError>;

/// The library's file, which several running copies may share, and the transactions on it. One thread uses it.
///
/// An older file is upgraded, and a damaged one renewed with what can be rescued, when it is first met.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    /// What its owner may want to know or do. Each is called on the database's thread.
    struct Hooks {
        std::function<void(const QString& sentence)> onRescue{};
        /// The file holds another library than it did, so the numbers of games mean something else.
        std::function<void(bool elsewhere)> onReplaced{};
        /// An upgrade or a rescue, which can take many seconds, has begun or ended.
        std::function<void(bool underWay)> onRepair{};
        std::function<void()> betweenSteps{};
    };
    struct Rescued {
        int games = 0;
        int tournaments = 0;
        bool wasDamaged = false; ///< the library itself
    };

    /// Far longer than any transaction of another copy.
    static constexpr Sql::Patience usualPatience{.time = std::chrono::seconds(5), .renews = true};

    /// `library.sqlite` in the user's data folder.
    [[nodiscard]] static QString defaultFile();

    /// Touches nothing until the first transaction.
    explicit Database(QString file = defaultFile());
    Database(QString file, Hooks hooks);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// These run `work(Sql&)` as one transaction, and return what it does. It may be started more than once.
    /// A file that does not exist reads as an empty library, and the first write makes it.
    template<class Work>
    auto read(const Work& work)
    {
        return returning(Access::Read, work);
    }
    template<class Work>
    auto write(const Work& work)
    {
        return returning(Access::Write, work);
    }

    /// Makes the file if there is none, and so finds out early whether games can be saved. It reads no games.
    LibraryResult<void> open();
    /// Whether the file is fit to be copied: sound in every page, and not the empty successor of a damaged one.
    /// It repairs nothing, since a copy of what is left could replace a good copy.
    [[nodiscard]] LibraryResult<void> verify();
    /// Checks every page, and renews the library if any is damaged. Then adds what can still be read in
    /// `damagedFiles` and is not here.
    [[nodiscard]] LibraryResult<Rescued> rescue(const QStringList& damagedFiles);
    /// Runs `work` while no other connection can use the file, which may be damaged or of any version. It
    /// counts as a replacement.
    [[nodiscard]] LibraryResult<void> exclusively(const std::function<void(Sql&)>& work);

    /// A long job calls this between its transactions, so that a move is saved meanwhile, here or in another
    /// copy.
    void letOthersIn() const;
    void setPatience(Sql::Patience patience) { m_patience = patience; }

    [[nodiscard]] const QString& file() const { return m_file; }
    /// How often this has found the library replaced, up to and including the present transaction.
    [[nodiscard]] int replacements() const { return m_replacements; }
    /// Whether another connection has written to the file since this was last asked.
    [[nodiscard]] bool hasChangedElsewhere() { return std::exchange(m_changedElsewhere, false); }

private:
    enum class Access : std::uint8_t { Read, Write };
    using Transaction = std::function<void(Sql&)>;

    template<class Work>
    auto returning(Access access, const Work& work)
    {
        using Value = std::invoke_result_t<const Work&, Sql&>;
        if constexpr (std::is_void_v<Value>) {
            return transact(access, work);
        } else {
            std::optional<Value> value;
            return transact(access, [&](Sql& sql) { value = work(sql); }).map([&] {
                return std::move(*value);
            });
        }
    }

    LibraryResult<void> transact(Access access, const Transaction& work);
    LibraryResult<void> caught(const std::function<void()>& action);
    void attempt(Access access, const Transaction& work);
    void attemptOn(Sql& sql, Access access, const Transaction& work);
    [[nodiscard]] bool standsInFor(const QFileInfo& file) const;
    void readUpgradedCopy(const Transaction& work);
    void renew(Access access, const Transaction& work);
    void noteChanges(Sql& sql);
    void noteReplacement(bool elsewhere);
    Sql& connection(Access access);
    [[nodiscard]] QString describe(const StorageFault& fault) const;

    QString m_file;
    Hooks m_hooks;
    Sql::Patience m_patience = usualPatience;
    std::optional<Sql> m_connection;
    QDateTime m_fileMade;         // which file the connection has, should a person put another in its place
    std::optional<Sql> m_standIn; // for a file that is missing, or is older and cannot be written
    QDateTime m_standInOf;        // when that file was last changed
    QUuid m_generation;
    qint64 m_dataVersion = 0;
    std::optional<StorageFault::Kind> m_loggedFault;
    int m_replacements = 0;
    bool m_changedElsewhere = false;
    Rescued m_rescued; // by renewals, since `rescue` began
};

} // namespace sowstone
