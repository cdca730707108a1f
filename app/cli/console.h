#pragma once

#include <QJsonValue>
#include <QString>

#include <optional>

namespace sowstone::cli {

/// Has a Windows console take UTF-8 and escape codes, as other terminals do.
void prepareConsole();

/// These write UTF-8 and flush, so that a program at the other end of a pipe gets each answer at once.
/// Nothing that they are given can command a terminal: see terminal_text.h.
void print(const QString& text);
void printLine(const QString& line = {});
void printError(const QString& message);
void printJson(const QJsonValue& objectOrArray);
/// Any part of a JSON text.
void printJsonText(const QString& json);
/// Records or CSV, which keep their marks of direction unless they go to a terminal.
void printDocument(const QString& text);

/// Rewrites one line of stderr, if that is a terminal. Empty text clears it.
void showProgress(const QString& text);

/// The most bytes in a line of input. UCI's `position` has room in it for the longest game that a record may
/// hold.
inline constexpr std::size_t longestInputLine = std::size_t{4} << 20U;

/// The next line of standard input without its line ending, or nothing at the end. A line that is too long ends
/// the input.
[[nodiscard]] std::optional<QString> readLine();

/// The same without spaces around it or a byte-order mark.
[[nodiscard]] std::optional<QString> readTrimmedLine();

/// Takes the line that a person has just typed off the screen.
void eraseTypedLine();

/// Whether a person is typing the input, so that each line is meant for the moment at which it comes.
[[nodiscard]] bool inputIsTyped();
/// Whether the input has ended with a line that was too long.
[[nodiscard]] bool inputWasRefused();

} // namespace sowstone::cli
