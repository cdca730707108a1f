#include "app/library/sql.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QThread>
#include <sqlite3.h>

#include <cerrno>

namespace sowstone {
namespace {

int bind(sqlite3_stmt* statement, int place, const QVariant& value)
{
    const auto blob = [&](const QByteArray& bytes) {
        return sqlite3_bind_blob64(statement, place, bytes.constData(), bytes.size(), SQLITE_TRANSIENT);
    };
    switch (value.typeId()) {
    case QMetaType::UnknownType:
        return sqlite3_bind_null(statement, place);
    case QMetaType::QString: {
        const QString text = value.toString();
        const QByteArray utf8 = text.toUtf8();
        return sqlite3_bind_text64(statement, place, text.isNull() ? nullptr : utf8.constData(), utf8.size(),
                                   SQLITE_TRANSIENT, SQLITE_UTF8);
    }
    case QMetaType::QByteArray:
        return blob(value.toByteArray());
    case QMetaType::QUuid:
        return blob(value.toUuid().toRfc4122());
    case QMetaType::Double:
        return sqlite3_bind_double(statement, place, value.toDouble());
    default:
        return sqlite3_bind_int64(statement, place, value.toLongLong());
    }
}

StorageFault::Kind kindOf(int code, const QString& detail)
{
    using enum StorageFault::Kind;
    constexpr int primaryCodeMask = 0xFF;
    switch (code & primaryCodeMask) {
    case SQLITE_FULL:
        return DiskFull;
    case SQLITE_PERM:
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return ReadOnly;
    case SQLITE_BUSY:
        return Busy;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return Damaged;
    case SQLITE_ERROR:
        return detail.startsWith("no such table") || detail == "unsupported file format" ? Damaged : Other;
    default:
        return Other;
    }
}

/// While it lives, SQLite takes the file for an empty one, and so does not stop at its damage.
auto ignoringContents(sqlite3* connection)
{
    sqlite3_db_config(connection, SQLITE_DBCONFIG_RESET_DATABASE, 1, nullptr);
    return qScopeGuard(
        [connection] { sqlite3_db_config(connection, SQLITE_DBCONFIG_RESET_DATABASE, 0, nullptr); });
}

} // namespace

Rows::Rows(const Sql& sql, sqlite3_stmt* statement)
    : m_sql(&sql), m_statement(statement, sqlite3_reset), m_hasRow(step())
{
}

bool Rows::step()
{
    const int code = sqlite3_step(m_statement.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE) {
        throw m_sql->faultOf(code);
    }
    return code == SQLITE_ROW;
}

bool Rows::next()
{
    if (!std::exchange(m_isBeforeFirst, false) && m_hasRow) {
        m_hasRow = step();
    }
    return m_hasRow;
}

int Rows::columns() const
{
    return sqlite3_column_count(m_statement.get());
}

QString Rows::nameOf(int column) const
{
    return QString::fromUtf8(sqlite3_column_name(m_statement.get(), column));
}

bool Rows::isNull(int column) const
{
    return sqlite3_column_type(m_statement.get(), column) == SQLITE_NULL;
}

qint64 Rows::integer(int column) const
{
    return sqlite3_column_int64(m_statement.get(), column);
}

double Rows::real(int column) const
{
    return sqlite3_column_double(m_statement.get(), column);
}

QString Rows::text(int column) const
{
    const auto* utf8 = reinterpret_cast<const char*>(sqlite3_column_text(m_statement.get(), column));
    return QString::fromUtf8(utf8, sqlite3_column_bytes(m_statement.get(), column));
}

QByteArray Rows::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    return {data, sqlite3_column_bytes(m_statement.get(), column)};
}

QVariant Rows::value(int column) const
{
    switch (sqlite3_column_type(m_statement.get(), column)) {
    case SQLITE_INTEGER:
        return integer(column);
    case SQLITE_FLOAT:
        return real(column);
    case SQLITE_TEXT:
        return textValue(text(column));
    case SQLITE_BLOB:
        return bytes(column);
    default:
        return {};
    }
}

Sql::Sql(const QString& file, Mode mode) : m_file(file), m_connection(nullptr, sqlite3_close)
{
    sqlite3* connection = nullptr;
    const int access =
        mode == Mode::ReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    // A relative name could pass for a URI.
    const QString path = file.isEmpty() ? file : QFileInfo(file).absoluteFilePath();
    const int code = sqlite3_open_v2(qUtf8Printable(path), &connection, access | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    check(code);
    // A restored file may be anybody's, and we have no triggers.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_busy_handler(
        connection, [](void* self, int tries) { return static_cast<Sql*>(self)->waitsOn(tries) ? 1 : 0; },
        this);
}

Sql::~Sql()
{
    std::ranges::for_each(m_prepared, sqlite3_finalize);
}

/// SQLite's own wait grows to 100 ms between tries, and would miss the pauses of a long job.
bool Sql::waitsOn(int tries)
{
    if (tries == 0 || m_deadline.hasExpired()) {
        const QDateTime before = std::exchange(m_lastChange, QFileInfo(m_file).lastModified());
        if (tries > 0 && (!m_patience.renews || before == m_lastChange)) {
            return false;
        }
        m_deadline.setRemainingTime(m_patience.time);
    }
    QThread::msleep(1);
    return true;
}

Rows Sql::run(const QString& statement, std::initializer_list<QVariant> values)
{
    return runWith(statement, values);
}

Rows Sql::runWith(const QString& statement, std::span<const QVariant> values)
{
    sqlite3_stmt*& prepared = m_prepared[statement];
    if (prepared == nullptr) {
        check(sqlite3_prepare_v2(m_connection.get(), qUtf8Printable(statement), -1, &prepared, nullptr));
    }
    for (int place = 0; const QVariant& value : values) {
        check(bind(prepared, ++place, value));
    }
    return {*this, prepared};
}

void Sql::runScript(const char* statements)
{
    check(sqlite3_exec(m_connection.get(), statements, nullptr, nullptr, nullptr));
}

qint64 Sql::integer(const QString& statement, std::initializer_list<QVariant> values)
{
    Rows rows = run(statement, values);
    return rows.next() ? rows.integer(0) : 0;
}

QList<qint64> Sql::integers(const QString& statement, std::initializer_list<QVariant> values)
{
    QList<qint64> numbers;
    for (Rows rows = run(statement, values); rows.next();) {
        numbers << rows.integer(0);
    }
    return numbers;
}

QStringList Sql::texts(const QString& statement, std::initializer_list<QVariant> values)
{
    QStringList all;
    for (Rows rows = run(statement, values); rows.next();) {
        all << rows.text(0);
    }
    return all;
}

qint64 Sql::insertedId() const
{
    return sqlite3_last_insert_rowid(m_connection.get());
}

int Sql::changes() const
{
    return sqlite3_changes(m_connection.get());
}

void Sql::rollBack()
{
    sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Sql::checkEveryPage()
{
    if (const QString verdict = texts("PRAGMA integrity_check(1)").value(0); verdict != "ok") {
        throw StorageFault{StorageFault::Kind::Damaged, verdict};
    }
}

void Sql::lockExclusively()
{
    const auto ignoring = ignoringContents(m_connection.get());
    // The mode comes second: a connection that waited in it would keep its read lock, and so block the holder.
    runScript("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; ROLLBACK");
}

void Sql::replaceWith(Sql& source)
{
    const auto ignoring = ignoringContents(m_connection.get());
    sqlite3_backup* copy = sqlite3_backup_init(m_connection.get(), "main", source.m_connection.get(), "main");
    if (copy == nullptr) {
        throw faultOf(sqlite3_errcode(m_connection.get()));
    }
    const int code = sqlite3_backup_step(copy, -1);
    sqlite3_backup_finish(copy);
    check(code == SQLITE_DONE ? SQLITE_OK : code);
}

void Sql::readFile(const std::function<void(QByteArrayView)>& use)
{
    sqlite3_file* file = nullptr;
    check(
        sqlite3_file_control(m_connection.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)));
    sqlite3_int64 size = 0;
    check(file->pMethods->xFileSize(file, &size));
    QByteArray piece(1 << 16, '\0');
    for (sqlite3_int64 offset = 0; offset < size; offset += piece.size()) {
        piece.resize(std::min<sqlite3_int64>(piece.size(), size - offset));
        check(file->pMethods->xRead(file, piece.data(), static_cast<int>(piece.size()), offset));
        use(piece);
    }
}

StorageFault Sql::faultOf(int code) const
{
    sqlite3* connection = m_connection.get();
    const bool isLatest = connection != nullptr && sqlite3_errcode(connection) == code;
    QString detail = QString::fromUtf8(isLatest ? sqlite3_errmsg(connection) : sqlite3_errstr(code));
    StorageFault::Kind kind = kindOf(code, detail);
    if (const int cause = isLatest && code == SQLITE_IOERR ? sqlite3_system_errno(connection) : 0; cause != 0) {
        detail = qt_error_string(cause);
        kind = cause == ENOSPC ? StorageFault::Kind::DiskFull : kind;
    }
    const bool lacksRoom = code == SQLITE_FULL || code == SQLITE_IOERR || code == SQLITE_CANTOPEN;
    return {m_file.isEmpty() && lacksRoom ? StorageFault::Kind::NoTemporaryRoom : kind, detail};
}

void Sql::check(int code) const
{
    if (code != SQLITE_OK) {
        throw faultOf(code);
    }
}

QVariant listValue(const QList<qint64>& ids)
{
    QJsonArray list;
    std::ranges::copy(ids, std::back_inserter(list));
    return QString::fromLatin1(QJsonDocument(list).toJson(QJsonDocument::Compact));
}

} // namespace sowstone
