#pragma once

#include "engine/coach/analyst.h"

namespace sowstone {

/// The verdict on one move. Scores are final margins for its mover, in hundredths of a stone.
struct Judgement {
    Move played;
    Move best; ///< `played` itself when nothing was better
    int bestScore = 0;
    int playedScore = 0;
    bool proven = false; ///< both scores are exact

    /// Exact when proven, and otherwise rounded.
    [[nodiscard]] int stonesLost() const
    {
        return (bestScore - playedScore + (scorePerStone / 2)) / scorePerStone;
    }
};
struct ReviewOptions {
    /// For all proofs together. Moves that it does not reach keep their estimates.
    std::chrono::milliseconds proofTime{9000};
    std::stop_token stop{};
    /// Called with the index of a move and its verdict so far, and the share of the review that is done.
    /// Each move is reported within moments, in order, and again whenever its verdict improves.
    std::function<void(std::size_t, const Judgement&, double)> onJudged{};
};
/// What a review gives each of the moves that it cannot prove.
[[nodiscard]] std::uint64_t nodesForCloserLook(std::size_t unprovenMoves);

/// Judges each of `game.moves()`. After a stop it has only those that were reached.
[[nodiscard]] std::vector<Judgement> review(Analyst& analyst, const Game& game,
                                            const ReviewOptions& options = {});

/// The indices of the `count` moves that lost most, the worst first, leaving out those that lost nothing.
/// With `side`, only that side's.
[[nodiscard]] std::vector<std::size_t> costliest(std::span<const Judgement> judgements, std::size_t count,
                                                 std::optional<Side> side = {});

} // namespace sowstone
