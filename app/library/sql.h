#pragma once

// A thin layer over Qt SQL for the storage code. Not part of the stable interface.

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <cstdint>
#include <map>
#include <span>

namespace sowstone {

/// Thrown inside a transaction and caught by `Database`, which rolls back and tells the player.
struct StorageFault {
    enum class Kind : std::uint8_t { DiskFull, ReadOnly, Busy, Damaged, Newer, Other };
    Kind kind;
    QString detail{}; ///< SQLite's own words
};

/// The answer to a statement. It lasts until that statement is run again.
class Rows {
public:
    explicit Rows(QSqlQuery& query) : m_query(query) {}

    /// Steps to the next row, at first to the first.
    bool next();

    [[nodiscard]] bool isNull(int column) const { return m_query.isNull(column); }
    [[nodiscard]] int count(int column) const { return m_query.value(column).toInt(); }
    [[nodiscard]] qint64 integer(int column) const { return m_query.value(column).toLongLong(); }
    [[nodiscard]] double real(int column) const { return m_query.value(column).toDouble(); }
    [[nodiscard]] QString text(int column) const { return m_query.value(column).toString(); }
    [[nodiscard]] QVariant value(int column) const { return m_query.value(column); }
    [[nodiscard]] qint64 insertedId() const { return m_query.lastInsertId().toLongLong(); }

private:
    QSqlQuery& m_query;
};

/// One connection to an SQLite file. Closing it rolls back whatever was not committed.
class Sql {
public:
    Sql(const QString& file, int patienceMs);
    ~Sql();
    Q_DISABLE_COPY_MOVE(Sql)

    /// Values only ever reach SQLite as bound parameters. Each statement is prepared once.
    Rows run(const QString& statement, std::initializer_list<QVariant> values = {});
    Rows runWith(const QString& statement, std::span<const QVariant> values);
    /// The first column of the first row; 0 if it is null or there is no row.
    [[nodiscard]] qint64 integer(const QString& statement, std::initializer_list<QVariant> values = {});
    /// The numbers of a statement whose one value is `group_concat(…)`, which is many times
    /// as quick as a row each.
    [[nodiscard]] QList<qint64> integers(const QString& statement, std::span<const QVariant> values = {});
    /// Throws a fault if any is damaged. Other statements see only the pages that they read.
    void checkEveryPage();
    /// Asks for the lock every millisecond. SQLite's own wait grows to 100 ms between tries, and would miss the
    /// pauses of a long job.
    void beginWriting();
    void commit();

private:
    void close();

    QSqlDatabase m_connection;
    int m_patienceMs;
    std::map<QString, QSqlQuery> m_prepared;
};

/// What a long job does between its transactions, so that a move in a game is saved meanwhile.
void letOthersWrite();

/// The value for `IN (SELECT value FROM json_each(?))`.
[[nodiscard]] QVariant listValue(const QList<qint64>& ids);

/// Qt binds a default-constructed string as NULL; this is empty text instead.
[[nodiscard]] inline QVariant textValue(const QString& text)
{
    return text.isNull() ? QStringLiteral("") : text;
}

} // namespace sowstone
