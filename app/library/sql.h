#pragma once

#include <QDateTime>
#include <QDeadlineTimer>
#include <QHash>
#include <QUuid>
#include <QVariant>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

struct sqlite3;
struct sqlite3_stmt;

namespace sowstone {

/// Thrown inside a transaction and caught by `Database`, which rolls back and puts it into words.
struct StorageFault {
    enum class Kind : std::uint8_t {
        DiskFull,
        NoTemporaryRoom,
        ReadOnly,
        Busy,
        Damaged,
        Newer,
        Replaced,
        Other
    };
    Kind kind;
    QString detail{}; ///< SQLite's or the system's own words
};

class Sql;

/// The answer to a statement. That statement cannot be run again while this lives.
class Rows {
public:
    Rows(const Sql& sql, sqlite3_stmt* statement);

    /// Steps to the next row, at first to the first.
    bool next();

    [[nodiscard]] int columns() const;
    [[nodiscard]] QString nameOf(int column) const;
    [[nodiscard]] bool isNull(int column) const;
    [[nodiscard]] int count(int column) const { return static_cast<int>(integer(column)); }
    [[nodiscard]] qint64 integer(int column) const;
    [[nodiscard]] double real(int column) const;
    [[nodiscard]] QString text(int column) const;
    [[nodiscard]] QByteArray bytes(int column) const;
    [[nodiscard]] QUuid uid(int column) const { return QUuid::fromRfc4122(bytes(column)); }
    [[nodiscard]] QVariant value(int column) const;

private:
    bool step();

    const Sql* m_sql;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement; // which it resets, to release its lock
    bool m_hasRow;
    bool m_isBeforeFirst = true;
};

/// One connection to an SQLite file. Closing it rolls back whatever was not committed.
///
/// It calls SQLite itself, since Qt SQL can neither copy one database over another nor empty a damaged one.
class Sql {
public:
    enum class Mode : std::uint8_t { ReadWrite, ReadOnly };
    /// How long to wait for another program's lock.
    struct Patience {
        std::chrono::milliseconds time{0};
        bool renews =
            false; ///< for as long as the file goes on changing, which shows that the other is at work
    };

    /// A temporary database. It has no name on the disk, so not even a kill leaves it behind.
    Sql() : Sql(QString()) {}
    explicit Sql(const QString& file, Mode mode = Mode::ReadWrite);
    ~Sql();
    Q_DISABLE_COPY_MOVE(Sql)

    void setPatience(Patience patience) { m_patience = patience; }

    /// Values only ever reach SQLite as bound parameters. Each statement is prepared once.
    Rows run(const QString& statement, std::initializer_list<QVariant> values = {});
    Rows runWith(const QString& statement, std::span<const QVariant> values);
    /// Several statements, without values.
    void runScript(const char* statements);
    /// The first column of the first row; 0 if it is null or there is no row.
    [[nodiscard]] qint64 integer(const QString& statement, std::initializer_list<QVariant> values = {});
    /// The first column of every row.
    [[nodiscard]] QList<qint64> integers(const QString& statement, std::initializer_list<QVariant> values = {});
    [[nodiscard]] QStringList texts(const QString& statement, std::initializer_list<QVariant> values = {});
    /// These are of the last statement.
    [[nodiscard]] qint64 insertedId() const;
    [[nodiscard]] int changes() const;

    /// Ends the transaction, if there is one.
    void rollBack();
    /// Throws a fault if any page is damaged. Other statements see only the pages that they read.
    void checkEveryPage();

    /// Keeps every other connection out of the file, even a damaged one, until this one closes.
    void lockExclusively();
    /// Makes this database a copy of `source` in one transaction, whatever it held. The file stays the same
    /// file, so other connections to it see the copy.
    void replaceWith(Sql& source);
    /// Hands over the bytes of the file, a piece at a time. To open and close it in any other way would release
    /// this process's locks on it.
    void readFile(const std::function<void(QByteArrayView)>& use);

    /// Why the call that returned `code` failed.
    [[nodiscard]] StorageFault faultOf(int code) const;

private:
    void check(int code) const;
    bool waitsOn(int tries);

    QString m_file;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
    QHash<QString, sqlite3_stmt*> m_prepared;
    Patience m_patience;
    QDeadlineTimer m_deadline;
    QDateTime m_lastChange; // of the file, when the wait began
};

/// The value for `IN (SELECT value FROM json_each(?))`.
[[nodiscard]] QVariant listValue(const QList<qint64>& ids);

/// A default-constructed string is bound as NULL; this is empty text instead.
[[nodiscard]] inline QVariant textValue(const QString& text)
{
    return text.isNull() ? QStringLiteral("") : text;
}

} // namespace sowstone
