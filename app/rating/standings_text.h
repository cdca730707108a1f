#pragma once

// The standings as text. Like all output for programs, the headings are not translated.

#include "app/rating/standing.h"

#include <QList>

namespace sowstone {

/// As RFC 4180 has it. Text that a spreadsheet would run as a formula gets a leading `'`.
[[nodiscard]] QString csvField(QString text);
/// With a heading row.
[[nodiscard]] QString standingsAsCsv(const QList<Standing>& standings);
/// A title and aligned columns, for `leaderboard.txt` and the terminal.
[[nodiscard]] QString standingsAsText(const QString& rules, const QList<Standing>& standings);

} // namespace sowstone
