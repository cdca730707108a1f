#pragma once

#include "engine/search/search.h"
#include "engine/solver/solver.h"

namespace sowstone {

class Engine;
struct Limits;

/// How hard to look at one position.
struct Effort {
    std::uint64_t searchNodes;
    std::chrono::milliseconds proofTime; ///< for the solver, if the search proves nothing; 0 for no attempt

    /// A few milliseconds: something to show at once.
    [[nodiscard]] static constexpr Effort glance() { return {30'000, std::chrono::milliseconds(0)}; }
    /// A few seconds.
    [[nodiscard]] static constexpr Effort study() { return {1'000'000, std::chrono::milliseconds(2500)}; }
    /// For a position that someone is looking at, once it has been studied: as long as a proof may still come.
    [[nodiscard]] static Effort persistence(const Rules& rules);
};

/// Puts a value on moves: exact where the search or the solver reaches the end, and otherwise an estimate.
/// Keep it between the positions of a game, since it remembers what it has found. One thread at a time.
/// It takes up to 72 MiB beside the endgame tables on disk, which it shares, and gives all of it back.
class Analyst {
public:
    explicit Analyst(const Rules& rules, const std::filesystem::path& tablesFolder = {});
    Analyst(Analyst&& other) noexcept;
    Analyst& operator=(Analyst&& other) noexcept;
    ~Analyst();

    /// Every legal move, best first. Empty when the game is over.
    [[nodiscard]] std::vector<MoveValue> valueMoves(const Game& game, Effort effort,
                                                    const std::stop_token& stop = {});

    /// The values of some legal moves alone, all searched equally deep and with no proof by the solver. Best
    /// first.
    [[nodiscard]] std::vector<MoveValue> compareMoves(const Game& game, std::vector<Move> moves,
                                                      std::uint64_t nodes, const std::stop_token& stop = {});

    /// A best move and its value. A proof of this is much cheaper than one of every move.
    /// The game must not be over.
    [[nodiscard]] MoveValue bestMove(const Game& game, Effort effort, const std::stop_token& stop = {});

    /// `first`, and the best play after it for so many turns in all, or to the end of the round. Each move has
    /// a search of its own, since the end of one search's line is little more than a guess. Without
    /// search nodes it stops where the solver finds no move.
    [[nodiscard]] std::vector<Move> lineFrom(Game game, const Move& first, std::size_t turns, Effort effort,
                                             const std::stop_token& stop = {});

    /// The exact value of the position, if the solver finds it in `time`.
    [[nodiscard]] std::optional<Solution> prove(const Game& game, std::chrono::milliseconds time,
                                                const std::stop_token& stop = {});

private:
    [[nodiscard]] std::vector<MoveValue> analyse(const Game& game, const Limits& limits);

    std::unique_ptr<Engine> m_engine;
};

} // namespace sowstone
