#pragma once

#include "app/text/strings.h"
#include "engine/game/game.h"

#include <QList>
#include <QStringList>

namespace sowstone::test {

/// The path of a file in tests/data.
[[nodiscard]] QString dataFile(const QString& name);
/// The path of a file in the folder that SOWSTONE_PUBLIC_DATA names; empty without that variable.
[[nodiscard]] QString publicFile(const QString& name);
inline constexpr const char* noPublicData = "Set SOWSTONE_PUBLIC_DATA to the folder of public records";

/// The rows of a tab-separated file, without its header. Aborts if there are none.
[[nodiscard]] QList<QStringList> readTable(const QString& path);

/// These abort on text that does not parse, or on an illegal move.
[[nodiscard]] Rules rulesOf(const QString& text);
/// An empty `position` is the start.
[[nodiscard]] Game gameOf(const QString& rules, const QString& position = {}, const QString& moves = {});
/// A player's own game, from the keys of its table on one line.
[[nodiscard]] Rules ownRules(const QString& keys);
/// Its board is not that of its rules, which no text can say. Every search of it throws.
[[nodiscard]] Game unsearchableGame();
[[nodiscard]] Cell pitOf(char letter);
/// A position on four rows of eight, from each side's front and back rows, which may be given in part, and what
/// follows them.
[[nodiscard]] QString fourRows(const QStringList& rows, const QString& rest = "0-0-S");

/// The position that the moves lead to.
[[nodiscard]] QString after(const QString& rules, const QString& position, const QString& moves);

} // namespace sowstone::test
