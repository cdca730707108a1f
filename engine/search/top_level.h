#pragma once

// Not part of the stable interface: use think.h.

#include "engine/search/search.h"
#include "engine/search/think.h"
#include "engine/solver/solver.h"

namespace sowstone::detail {

/// Level 8: the book and the solver where they may succeed in time, and the search where they do not.
class TopLevel {
public:
    /// Without a `time`, it takes its own. The game must not be over.
    [[nodiscard]] Thought think(const Game& game, std::optional<std::chrono::milliseconds> time,
                                const ThinkOptions& options);

private:
    using Clock = std::chrono::steady_clock;

    struct Setup {
        Rules rules;
        std::filesystem::path tablesFolder;
        int threads;

        friend bool operator==(const Setup&, const Setup&) = default;
    };

    void prepare(const Setup& setup);
    Thought solveOrSearch(const Game& game, Clock::time_point deadline, const ThinkOptions& options);
    Thought search(const Game& game, Clock::time_point deadline, const ThinkOptions& options);

    std::optional<Setup> m_setup;
    std::optional<Searcher> m_searcher;
    std::optional<Solver> m_solver;
};

} // namespace sowstone::detail
