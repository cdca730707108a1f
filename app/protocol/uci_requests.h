#pragma once

// What the arguments of UCI's `position` and `go` ask for.

#include "engine/game/game.h"

#include <QStringList>

#include <chrono>

namespace sowstone {

/// Reads `startpos|fen FEN [moves FfBe]`. Moves after the end of the game are dropped. The error is a sentence.
[[nodiscard]] tl::expected<Game, QString> readUciPosition(QStringList words, const Rules& rules);

struct GoRequest {
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<std::chrono::milliseconds> time;
    bool infinite = false;
    bool ponder = false; ///< the limits apply only after `ponderhit`

    /// Skips whatever it cannot read. A request without any limit gets a short time, so that it is answered.
    [[nodiscard]] static GoRequest read(const QStringList& words, Side mover);

    [[nodiscard]] bool waitsForStop() const { return infinite || ponder; }
};

} // namespace sowstone
