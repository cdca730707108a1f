#pragma once

#include <QStringList>

#include <limits>
#include <optional>

namespace sowstone {

/// The score of a mate that the mover gives. One that the mover suffers has the opposite.
inline constexpr int uciMate = std::numeric_limits<int>::max();

/// The most that an engine hopes for from its best move, once it has said the `info` line `words` and had hoped
/// for `before`. It is for the mover, in hundredths of a stone.
[[nodiscard]] std::optional<int> scoreAfterInfo(const QStringList& words, std::optional<int> before);

} // namespace sowstone
