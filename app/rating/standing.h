#pragma once

#include "app/rating/glicko.h"
#include "engine/search/levels.h"
#include "engine/search/match.h"

#include <QString>

namespace sowstone {

/// What one person's games under one rules string add up to.
struct Standing {
    int rank = 0; ///< from 1
    QString name{};
    Rating rating{};
    int ratedGames = 0;
    Tally tally{};
    int bestScore = 0; ///< the most stones at the end of a game
    int streak = 0;    ///< wins in a row, up to the latest game

    /// Too few games, so far, to trust the rating. The limit is the one that Lichess uses.
    [[nodiscard]] bool isProvisional() const { return rating.deviation > 110; }
    /// The computer that gives this person an even game. It begins gently, and until the rating has settled
    /// it grows by one step for each win, since a single result can move that by hundreds.
    [[nodiscard]] Cpu evenOpponent(const Rules& rules = {}) const
    {
        constexpr int gentleLevel = 2;
        constexpr int step = 100;
        const Ladder ladder = Ladder::of(rules);
        const int gentle =
            ladder.ratingOf({.strength = gentleLevel}).value_or(levelRating(gentleLevel)) / step * step;
        const int own = 10 * qRound(rating.value / 10);
        const int rounded = isProvisional() ? std::min(own, gentle + (step * tally.wins)) : own;
        const auto [least, most] = ladder.range();
        return {.kind = Cpu::Kind::Rating, .strength = std::clamp(rounded, least, most)};
    }
    /// "1620", "1620?" while it is provisional, or a dash before any rated game.
    [[nodiscard]] QString ratingText() const
    {
        return ratedGames == 0 ? "–" : QString::number(qRound(rating.value)) + (isProvisional() ? "?" : "");
    }
    /// The same in the window, where a question mark would read as a question: "≈1620".
    [[nodiscard]] QString shownRating() const
    {
        return ratedGames == 0 ? "–" : (isProvisional() ? "≈" : "") + QString::number(qRound(rating.value));
    }
};

} // namespace sowstone
