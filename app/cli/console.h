#pragma once

#include <QJsonValue>
#include <QString>

#include <optional>

namespace sowstone::cli {

/// Has a Windows console take UTF-8 and escape codes, as other terminals do.
void prepareConsole();

/// These write UTF-8 and flush, so that a program at the other end of a pipe gets each answer at once.
void print(const QString& text);
void printLine(const QString& line = {});
void printJson(const QJsonValue& objectOrArray);
void printError(const QString& message);

/// Rewrites one line of stderr, if that is a terminal. Empty text clears it.
void showProgress(const QString& text);

/// The next line of standard input without its line ending, or nothing at the end.
[[nodiscard]] std::optional<QString> readLine();

/// The same without spaces around it or a byte-order mark.
[[nodiscard]] std::optional<QString> readTrimmedLine();

} // namespace sowstone::cli
