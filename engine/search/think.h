#pragma once

#include "engine/game/cpu.h"
#include "engine/game/game.h"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <vector>

namespace sowstone {

class Engine;

/// What a search has found so far.
struct Thought {
    std::optional<Move> move; ///< empty only when the game is over
    int score = 0;            ///< the expected final margin for the mover, in hundredths of a stone
    bool proven = false;      ///< `move` is a best move and `score` is its exact value
    int depth = 0;            ///< 0 for a move from the solver or its book, or a random one
    std::uint64_t nodes = 0;
    std::vector<Move> line; ///< the expected moves, from `move` on
    bool forcesWin = false; ///< the mover has a proven win, though the margin may be an estimate
};
struct ThinkOptions {
    std::uint64_t seed = 0;                             ///< varies the choice among equal and near-equal moves
    int threads = 1;                                    ///< levels 1 to 7 use one
    std::optional<std::chrono::milliseconds> timeLimit; ///< cuts any thinking short; it never lengthens it
    std::filesystem::path tablesFolder;                 ///< where endgame tables are looked for; empty for none
    std::stop_token stop; ///< a stop is obeyed within 50 ms, with the best move so far
    std::function<void(const Thought&)> onProgress; ///< called on the searching thread
};
/// Chooses moves for computer players. Keep one from move to move: the top level then keeps its endgame tables
/// loaded and builds on what it has proven. The other levels keep nothing, and free their memory after each
/// move. Any thread may call it, and calls for the top level take turns.
class Thinker {
public:
    Thinker();
    ~Thinker();

    /// Chooses the move of `cpu` in the present position of `game`. Blocks until it has one.
    [[nodiscard]] Thought think(const Game& game, const Cpu& cpu, const ThinkOptions& options = {});
    /// Chooses as the top level does, but in `time` and not its own. It answers sooner once it has a proof.
    [[nodiscard]] Thought thinkFor(const Game& game, std::chrono::milliseconds time,
                                   const ThinkOptions& options = {});
    /// What `cpu` believes the final margin is for the side to move, in hundredths of a stone. It looks as far
    /// as for a move, but makes no deliberate error. The top level takes half a second at most.
    [[nodiscard]] int judge(const Game& game, const Cpu& cpu, const ThinkOptions& options = {});

    /// Whether `cpu`, playing `own`, takes a draw: it does unless what it judges would win it the game.
    [[nodiscard]] bool acceptsDraw(const Game& game, Side own, const Cpu& cpu,
                                   const ThinkOptions& options = {});

private:
    Thought judgement(const Game& game, const Cpu& cpu, const ThinkOptions& options);
    Thought atFullStrength(const Game& game, std::optional<std::chrono::milliseconds> time,
                           const ThinkOptions& options);

    std::mutex m_turn;
    std::unique_ptr<Engine> m_engine; // the top level's
};

/// Whether `side` wins the game if it ends the round in hand so many stones ahead, and any others are even.
[[nodiscard]] bool winsWithMargin(const Game& game, Side side, int stones);

/// One move from a new `Thinker`.
[[nodiscard]] Thought think(const Game& game, const Cpu& cpu, const ThinkOptions& options = {});

} // namespace sowstone
