#include "app/cli/console.h"

#include "app/support/logging.h"
#include "app/support/terminal_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>
#include <atomic>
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

std::atomic<bool> inputRefused = false;

bool isTerminal(std::FILE* stream)
{
#ifdef Q_OS_WIN
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

void writeOut(const QString& safeText)
{
    std::cout << safeText.toStdString() << std::flush;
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
    writeOut(forTerminal(text));
}

void printLine(const QString& line)
{
    print(line + '\n');
}

void printJson(const QJsonValue& objectOrArray)
{
    const QJsonDocument document = objectOrArray.isArray() ? QJsonDocument(objectOrArray.toArray())
                                                           : QJsonDocument(objectOrArray.toObject());
    printJsonText(QString::fromUtf8(document.toJson(QJsonDocument::Compact)) + '\n');
}

void printJsonText(const QString& json)
{
    writeOut(escapedJson(json));
}

void printDocument(const QString& text)
{
    static const bool toTerminal = isTerminal(stdout);
    writeOut(toTerminal ? forTerminal(text) : forFile(text));
}

void printError(const QString& message)
{
    std::cerr << "sowstone-cli: " << forTerminal(message).toStdString() << '\n';
}

void showProgress(const QString& text)
{
    if (isTerminal(stderr)) {
        std::cerr << "\r\x1b[K" << forTerminal(text).toStdString();
    }
}

std::optional<QString> readLine()
{
    // Not through the C library, whose lock a thread that waits here would hold as the program ends. For that
    // thread's sake too, the buffer is never destroyed.
    static auto& unread = *new std::string;
    std::size_t end = unread.find('\n');
    for (std::array<char, 4096> chunk{}; end == std::string::npos && unread.size() <= longestInputLine;
         end = unread.find('\n', end)) {
        const auto count = readInput(chunk);
        if (count <= 0 && unread.empty()) {
            return std::nullopt;
        }
        end = unread.size();
        unread += count > 0 ? std::string_view(chunk.data(), static_cast<std::size_t>(count)) : "\n";
    }
    if (end > longestInputLine) {
        inputRefused = true; // the line stays unread, so nothing after it is ever taken
        return std::nullopt;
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

void eraseTypedLine()
{
    if (inputIsTyped() && isTerminal(stdout)) {
        std::cout << "\x1b[A\x1b[2K" << std::flush;
    }
}

bool inputIsTyped()
{
    return isTerminal(stdin);
}

bool inputWasRefused()
{
    return inputRefused;
}

} // namespace sowstone::cli
