#include "app/library/sql.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSqlError>
#include <QThread>

#include <atomic>
#include <charconv>

namespace sowstone {
namespace {

/// From https://sqlite.org/rescode.html
enum class SqliteCode : std::uint8_t {
    Error = 1,
    Permission = 3,
    Busy = 5,
    ReadOnly = 8,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26,
};

StorageFault faultOf(const QSqlError& error)
{
    using enum StorageFault::Kind;
    constexpr int primaryCodeMask = 0xFF;
    const QString detail = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    switch (static_cast<SqliteCode>(error.nativeErrorCode().toInt() & primaryCodeMask)) {
    case SqliteCode::Full:
        return {DiskFull, detail};
    case SqliteCode::Permission:
    case SqliteCode::ReadOnly:
    case SqliteCode::CannotOpen:
        return {ReadOnly, detail};
    case SqliteCode::Busy:
        return {Busy, detail};
    case SqliteCode::Corrupt:
    case SqliteCode::NotADatabase:
        return {Damaged, detail};
    case SqliteCode::Error:
        return {detail.startsWith("no such table") ? Damaged : Other, detail};
    }
    return {Other, detail};
}

QString newConnectionName()
{
    static std::atomic<quint64> made = 0;
    return QString("library-%1").arg(++made);
}

} // namespace

bool Rows::next()
{
    if (m_query.next()) {
        return true;
    }
    if (m_query.lastError().isValid()) {
        throw faultOf(m_query.lastError());
    }
    return false;
}

Sql::Sql(const QString& file, int patienceMs)
    : m_connection(QSqlDatabase::addDatabase("QSQLITE", newConnectionName())), m_patienceMs(patienceMs)
{
    m_connection.setDatabaseName(file);
    m_connection.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(patienceMs));
    if (!m_connection.open()) {
        const QSqlError error = m_connection.lastError();
        close();
        throw faultOf(error);
    }
}

Sql::~Sql()
{
    close();
}

void Sql::beginWriting()
{
    const QDeadlineTimer deadline(m_patienceMs);
    QSqlQuery query(m_connection);
    query.exec("PRAGMA busy_timeout = 1");
    while (!query.exec("BEGIN IMMEDIATE")) {
        if (faultOf(query.lastError()).kind != StorageFault::Kind::Busy || deadline.hasExpired()) {
            throw faultOf(query.lastError());
        }
    }
    query.exec(QString("PRAGMA busy_timeout = %1").arg(m_patienceMs));
}

void letOthersWrite()
{
    QThread::msleep(3);
}

Rows Sql::run(const QString& statement, std::initializer_list<QVariant> values)
{
    return runWith(statement, values);
}

Rows Sql::runWith(const QString& statement, std::span<const QVariant> values)
{
    const auto [place, isNew] = m_prepared.try_emplace(statement, m_connection);
    QSqlQuery& query = place->second;
    if (isNew) {
        query.setForwardOnly(true);
        if (!query.prepare(statement)) {
            const QSqlError error = query.lastError();
            m_prepared.erase(place);
            throw faultOf(error);
        }
    }
    for (int index = 0; const QVariant& value : values) {
        query.bindValue(index++, value);
    }
    if (!query.exec()) {
        throw faultOf(query.lastError());
    }
    return Rows(query);
}

qint64 Sql::integer(const QString& statement, std::initializer_list<QVariant> values)
{
    Rows rows = run(statement, values);
    const qint64 first = rows.next() ? rows.integer(0) : 0;
    m_prepared.at(statement).finish();
    return first;
}

QList<qint64> Sql::integers(const QString& statement, std::span<const QVariant> values)
{
    Rows rows = runWith(statement, values);
    const QByteArray text = rows.next() ? rows.text(0).toLatin1() : QByteArray();
    m_prepared.at(statement).finish();
    QList<qint64> numbers;
    numbers.reserve(text.count(',') + 1);
    for (const char* next = text.begin(); next < text.end(); ++next) {
        qint64 number = 0;
        next = std::from_chars(next, text.end(), number).ptr;
        numbers.append(number);
    }
    return numbers;
}

void Sql::checkEveryPage()
{
    for (Rows verdict = run("PRAGMA quick_check(1)"); verdict.next();) {
        if (verdict.text(0) != "ok") {
            throw StorageFault{StorageFault::Kind::Damaged, verdict.text(0)};
        }
    }
}

void Sql::commit()
{
    m_prepared.clear(); // a statement that is half read would keep its lock
    run("COMMIT");
}

void Sql::close()
{
    m_prepared.clear();
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

QVariant listValue(const QList<qint64>& ids)
{
    QJsonArray list;
    std::ranges::copy(ids, std::back_inserter(list));
    return QString::fromLatin1(QJsonDocument(list).toJson(QJsonDocument::Compact));
}

} // namespace sowstone
