#include "app/cli/console.h"

#include "app/support/logging.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>
#include <cerrno>
#include <iostream>
#include <span>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace sowstone::cli {
namespace {

bool stderrIsTerminal()
{
#ifdef Q_OS_WIN
    return _isatty(2) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

qsizetype readInput(std::span<char> into)
{
#ifdef Q_OS_WIN
    return _read(0, into.data(), static_cast<unsigned>(into.size()));
#else
    qsizetype count = 0;
    do {
        count = ::read(STDIN_FILENO, into.data(), into.size());
    } while (count < 0 && errno == EINTR);
    return count;
#endif
}

} // namespace

void prepareConsole()
{
    reserveStandardStreams();
#ifdef Q_OS_WIN
    // Without carriage returns, a script gets the same bytes on every system.
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode) != 0) {
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
#endif
}

void print(const QString& text)
{
    std::cout << text.toStdString() << std::flush;
}

void printLine(const QString& line)
{
    print(line + '\n');
}

void printJson(const QJsonValue& objectOrArray)
{
    const QJsonDocument document = objectOrArray.isArray() ? QJsonDocument(objectOrArray.toArray())
                                                           : QJsonDocument(objectOrArray.toObject());
    printLine(QString::fromUtf8(document.toJson(QJsonDocument::Compact)));
}

void printError(const QString& message)
{
    std::cerr << "sowstone-cli: " << message.toStdString() << '\n';
}

void showProgress(const QString& text)
{
    if (stderrIsTerminal()) {
        std::cerr << "\r\x1b[K" << text.toStdString();
    }
}

std::optional<QString> readLine()
{
    // Not through the C library, whose lock a thread that waits here would hold as the program ends. For that
    // thread's sake too, the buffer is never destroyed.
    static auto& unread = *new std::string;
    std::size_t end = unread.find('\n');
    for (std::array<char, 4096> chunk{}; end == std::string::npos; end = unread.find('\n', end)) {
        const auto count = readInput(chunk);
        if (count <= 0 && unread.empty()) {
            return std::nullopt;
        }
        end = unread.size();
        unread += count > 0 ? std::string_view(chunk.data(), static_cast<std::size_t>(count)) : "\n";
    }
    std::string line = unread.substr(0, end);
    unread.erase(0, end + 1);
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    return QString::fromStdString(line);
}

std::optional<QString> readTrimmedLine()
{
    auto line = readLine();
    return line ? std::optional(line->remove(QChar::ByteOrderMark).trimmed()) : std::nullopt;
}

} // namespace sowstone::cli
