#pragma once

// What the arguments of UCI's `position` and `go` ask for.

#include "engine/search/engine.h"

#include <QStringList>

#include <chrono>

namespace sowstone {

/// Reads `startpos|fen FEN [moves FfBe]`. Moves after the end of the game are dropped. The error is a sentence.
[[nodiscard]] tl::expected<Game, QString> readUciPosition(QStringList words, const Rules& rules);

struct GoRequest {
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<std::chrono::milliseconds> time;
    std::vector<Move> moves; ///< of `searchmoves`; empty for all
    int lines = 1;           ///< how many of the best moves the client wants to hear of
    bool infinite = false;
    bool ponder = false; ///< the limits apply only after `ponderhit`

    /// Skips whatever it cannot read.
    [[nodiscard]] static GoRequest read(const QStringList& words, const Game& game);

    [[nodiscard]] bool waitsForStop() const { return infinite || ponder; }
    /// Those of level 8, in its own time if the request has none; with a depth or nodes, of the search alone.
    [[nodiscard]] Limits limitsIn(const Game& game) const;
};

} // namespace sowstone
