#pragma once

#include "engine/learn/puzzle.h"

#include <QString>

namespace sowstone {

/// A PDF file with six puzzles to a page, and their answers on its back. The error is a sentence.
[[nodiscard]] tl::expected<void, QString> printPuzzles(const QString& path, const QString& group,
                                                       std::span<const Puzzle> puzzles,
                                                       QString (*taskOf)(const Puzzle&));

} // namespace sowstone
