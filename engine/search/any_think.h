#pragma once
// Not part of the stable interface.

#include "engine/search/any_engine.h"
#include "engine/search/match.h"
#include "engine/search/think.h"

#include <mutex>

namespace sowstone::any {

using Thought = BasicThought<Move>;
using ThinkOptions = BasicThinkOptions<Move>;

/// See think.h.
class Thinker {
public:
    [[nodiscard]] Thought think(const Contest& game, const Cpu& cpu, const ThinkOptions& options = {});
    [[nodiscard]] Thought thinkFor(const Contest& game, std::chrono::milliseconds time,
                                   const ThinkOptions& options = {});
    [[nodiscard]] int judge(const Contest& game, const Cpu& cpu, const ThinkOptions& options = {});
    /// Whether `cpu`, playing `own`, takes a draw: it does unless what it judges would win it the game.
    [[nodiscard]] bool acceptsDraw(const Contest& game, Side own, const Cpu& cpu,
                                   const ThinkOptions& options = {});

private:
    Thought judgement(const Contest& game, const Cpu& cpu, const ThinkOptions& options);
    Thought atFullStrength(const Contest& game, std::optional<std::chrono::milliseconds> time,
                           const ThinkOptions& options);

    std::mutex m_turn;
    std::unique_ptr<Engine> m_engine; // the top level's
};

/// Whether `side` wins the game if it ends the round in hand so many stones ahead, and any others are even.
[[nodiscard]] bool winsWithMargin(const Contest& game, Side side, int stones);

/// See match.h. The margin of a game of sets is in sets, and that of a draw is 0.
using MoveChooser = std::function<Move(const Contest& game, std::uint64_t seed)>;
[[nodiscard]] MatchResult playMatch(const Variant& rules, const MoveChooser& first, const MoveChooser& second,
                                    const MatchOptions& options);

} // namespace sowstone::any
