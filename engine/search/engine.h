#pragma once

#include "engine/search/oware_toguz_play.h"
#include "engine/solver/solver.h"

namespace sowstone {

using detail::Answer;

struct EngineOptions {
    Rules rules;
    std::filesystem::path tablesFolder{}; ///< where endgame tables are looked for; empty for nowhere
    int threads = 1;
    std::size_t searchBytes = Searcher::defaultTableBytes;
    bool countsStores = false; ///< plain minimax over the stones that each side has, with no network
    std::optional<Evaluation>
        evaluation{}; ///< in place of the one that is fitted to the rules, or is learned later

    friend bool operator==(const EngineOptions&, const EngineOptions&) = default;
};

/// `Engine::go` takes up to three steps, and ends with the first that proves its answer: a first search, then
/// the book and the solver, then the search proper.
struct Limits {
    /// For the first search, which gives a sound move to answer a stop with; 0 for none.
    std::uint64_t nodesBeforeProof = 0;
    /// For the solver. With 0 it only asks the book, and with none it is left out. Oware and Toguz have no use
    /// for the time, and ask their tables, and their book when playing for the result.
    std::optional<std::chrono::milliseconds> proofTime{};
    /// Its time and its stop hold for all steps together, and its threads are the engine's. With a tolerance,
    /// the solver proves every move. With no more nodes than the first search had, there is no second.
    SearchOptions search{};
    /// Whether it first looks for a forced win: in the general endgame tables, and with a share of the search.
    bool seeksForcedWin = false;
};
/// Level 8, in `time` or else its own, and never for longer than `most`.
[[nodiscard]] Limits fullStrength(const Game& game, std::optional<std::chrono::milliseconds> time = {},
                                  std::optional<std::chrono::milliseconds> most = {});
/// What tells apart the choices of a seed in one position from those in another.
[[nodiscard]] inline std::uint64_t seedIn(const Game& game, std::uint64_t seed)
{
    return seed ^ game.position().withoutSecret().hash();
}

/// The one way to a move of any game: levels, the coach and UCI differ only in their limits. It scores the
/// margin of the round in hand, and calls that proven only if it is the margin of the game.
/// Making one is instant, and memory is taken as the work needs it. All engines of a process share the books,
/// networks and endgame tables; each keeps its own findings between calls. One call at a time.
class Engine {
public:
    explicit Engine(EngineOptions options);

    [[nodiscard]] const EngineOptions& options() const { return m_options; }

    /// Thinks about the present position of `game`, which must have the engine's rules.
    [[nodiscard]] Answer go(const Game& game, const Limits& limits);

    /// Drops the search's estimates, in no time. Proofs stay true, so the solver keeps them.
    void forget() { m_searcher.forget(); }
    /// See `Searcher::claimMemory`.
    void claimMemory() { m_searcher.claimMemory(); }

private:
    using Deadline = std::optional<std::chrono::steady_clock::time_point>;

    /// These two are in sure_wins.cpp.
    Answer goWithEndings(const Game& game, const Limits& limits);
    Answer goForWin(const Game& game, Limits limits);

    Answer goInRound(const Game& game, const Limits& limits);
    /// These two are in pie_rule.cpp.
    Answer goWithSwap(const Game& game, const Limits& limits);
    Answer goBeforeSwap(const Game& game, const Limits& limits, std::size_t lines = 1);
    /// In joint_choice.cpp.
    Answer goTogether(const Game& game, const Limits& limits);
    void search(const Game& game, SearchOptions options, Deadline deadline, Answer& answer);
    /// Returns what is known if there is no proof.
    std::optional<SolveProgress> prove(const Game& game, const Limits& limits, Deadline deadline,
                                       Answer& answer);

    EngineOptions m_options;
    Searcher m_searcher;
    Solver m_solver;
    detail::OwareToguzPlay m_owareToguz;
    std::optional<detail::GeneralEndings> m_endings; // where the folder may have such tables
};

} // namespace sowstone
