#pragma once

#include "app/words/strings.h"
#include "engine/variants/contest.h"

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
[[nodiscard]] Variant variantOf(const QString& text);
[[nodiscard]] Contest contestOf(const QString& rules, const QString& position = {}, const QString& moves = {});
/// North may swap but cannot sow, which no text can say. Every search of it throws.
[[nodiscard]] Contest unsearchableGame();
[[nodiscard]] Cell pitOf(char letter);

/// The position that the moves lead to.
[[nodiscard]] QString after(const QString& rules, const QString& position, const QString& moves);

} // namespace sowstone::test
