#pragma once

#include "engine/coach/analyst.h"
#include "engine/coach/explanation.h"

namespace sowstone {

/// The mover's expected result, from 0 for a loss to 1 for a win, with this score in this position. It is meant
/// for people's games, in which a lead is the less safe, the more stones are still in play.
[[nodiscard]] double winningChances(const Rules& rules, const Position& position, int score, bool proven);

/// The verdict on one move. Scores are final margins for its mover, in hundredths of a stone.
struct Judgement {
    /// The winning chances that a move must lose to be a mistake.
    static constexpr double leastMistake = 0.1;

    Move played;
    Move best; ///< `played` itself when nothing was clearly better
    int bestScore = 0;
    int playedScore = 0;
    bool proven = false; ///< both scores are exact
    double chancesLost = 0;
    /// An estimated loss that neither costs chances nor is large, and so may be the search's own error.
    bool isTooClose = false;
    /// Of a move that lost stones, once the review is done. Its lines are empty otherwise.
    Explanation why{};

    [[nodiscard]] bool isMistake() const { return chancesLost >= leastMistake; }
    /// Exact when proven, and otherwise rounded; 0 if that is too close to call.
    [[nodiscard]] int stonesLost() const
    {
        return isTooClose ? 0 : (bestScore - playedScore + (scorePerStone / 2)) / scorePerStone;
    }
};

/// Fills in all that follows from the moves, the scores and `proven`.
[[nodiscard]] Judgement weighed(Judgement judgement, const Rules& rules, const Position& position);

struct ReviewOptions {
    /// For all proofs together. Moves that it does not reach keep their estimates.
    std::chrono::milliseconds proofTime{9000};
    /// For all searches together, beyond a glance at each move: a few seconds. The lines that explain
    /// losses take about as many again.
    std::uint64_t nodes = 24'000'000;
    std::stop_token stop{};
    /// Called with the index of a move and its verdict so far, and the share of the review that is done.
    /// Each move is reported within moments, in order, and again whenever its verdict improves.
    std::function<void(std::size_t, const Judgement&, double)> onJudged{};
    /// Whether to search the lines of `Judgement::why`.
    bool explains = true;
};

/// Judges each of `game.moves()`. After a stop it has only those that were reached.
[[nodiscard]] std::vector<Judgement> review(Analyst& analyst, const Game& game,
                                            const ReviewOptions& options = {});

/// The indices of the `count` moves that lost most, the worst first, leaving out those that lost nothing.
/// With `side`, only that side's.
[[nodiscard]] std::vector<std::size_t> costliest(std::span<const Judgement> judgements, std::size_t count,
                                                 std::optional<Side> side = {});

} // namespace sowstone
