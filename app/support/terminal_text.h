#pragma once

// Names, comments and file names come from anyone. These make text safe where it leaves the program.

#include <QString>

namespace sowstone {

/// Puts U+FFFD in place of each character that would command a terminal or reorder its line. Line ends and tabs
/// stay. So do the marks and the paired isolates that a right-to-left language needs, while that is spoken.
[[nodiscard]] QString forTerminal(QString text);

/// The same for text that must stay within its cell of a table, whatever the language.
[[nodiscard]] QString forTableCell(QString text);

/// For a file or a pipe. Only control characters and the two overrides of direction are replaced, since no
/// writing needs those and a pipe often ends at a terminal.
[[nodiscard]] QString forFile(QString text);

/// JSON with the same meaning, and with an escape for each character that `forTerminal` could replace.
[[nodiscard]] QString escapedJson(const QString& json);

} // namespace sowstone
