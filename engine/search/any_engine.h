#pragma once
// Not part of the stable interface.

#include "engine/search/engine.h"
#include "engine/variants/contest.h"

/// What the stable interface has for a `Game`, under the same names for a `Contest` of any variant.
namespace sowstone::any {

using MoveValue = BasicMoveValue<Move>;
using SearchResult = BasicSearchResult<Move>;
using SearchOptions = BasicSearchOptions<Move>;
using Limits = detail::BasicLimits<Move>;
using Answer = detail::BasicAnswer<Move>;

/// Searches one round, and never a swap.
class Searcher {
public:
    /// Without a network it counts stones.
    Searcher(const detail::Network* network, Horizon horizon, std::size_t tableBytes);
    Searcher(Searcher&& other) noexcept;
    ~Searcher();

    [[nodiscard]] SearchResult search(const Contest& game, const SearchOptions& options);
    void forget();
    void claimMemory();

private:
    const detail::Network* m_network;
    Horizon m_horizon;
    std::unique_ptr<detail::SearchTable> m_table;
};

struct EngineOptions {
    Variant rules;
    std::filesystem::path tablesFolder{}; ///< where endgame tables are looked for; empty for nowhere
    int threads = 1;
    std::size_t searchBytes = sowstone::Searcher::defaultTableBytes;
    bool countsStores = false; ///< plain minimax over the stones that each side has, with no fitted evaluation

    friend bool operator==(const EngineOptions&, const EngineOptions&) = default;
};

/// Level 8, in `time` or else its own, and never for longer than `most`.
[[nodiscard]] Limits fullStrength(const Contest& game, std::optional<std::chrono::milliseconds> time = {},
                                  std::optional<std::chrono::milliseconds> most = {});

/// The one way to a move of any game: levels, the coach and UCI differ only in their limits. It scores the
/// margin of the round in hand, and calls that proven only if it is the margin of the game. One call at a time.
class Engine {
public:
    explicit Engine(EngineOptions options);

    [[nodiscard]] const EngineOptions& options() const { return m_options; }

    /// Thinks about the present position of `game`, which must have the engine's rules.
    [[nodiscard]] Answer go(const Contest& game, const Limits& limits);

    /// As for `detail::Engine`.
    void forget();
    void claimMemory();

private:
    [[nodiscard]] Answer goInRound(const Contest& game, const Limits& limits);
    [[nodiscard]] Answer goWithSwap(const Contest& game, const Limits& limits);
    [[nodiscard]] Answer goBeforeSwap(const Contest& game, const Limits& limits);

    EngineOptions m_options;
    std::optional<detail::Engine> m_firstFamily;
    std::optional<Searcher> m_searcher; // for the others
};

/// What tells apart the choices of a seed in one position from those in another.
[[nodiscard]] std::uint64_t seedIn(const Contest& game, std::uint64_t seed);

} // namespace sowstone::any
