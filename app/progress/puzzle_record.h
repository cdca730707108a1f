#pragma once

#include "app/rating/standing.h"
#include "engine/learn/puzzle.h"

#include <QDate>
#include <QJsonObject>

#include <set>

namespace sowstone {

/// How one person does at puzzles.
struct PuzzleRecord {
    Rating rating{};
    std::set<QString> tried{}; ///< the keys of the puzzles that have moved the rating
    int solved = 0;            ///< how many of those at the first try
    QDate lastDaily{};         ///< when the puzzle of the day was last solved
    int streak = 0;            ///< days in a row, up to that one
    int bestStreak = 0;
    QDate dayOfAim{};
    int aim = 0;

    [[nodiscard]] static PuzzleRecord fromJson(const QJsonObject& json);
    [[nodiscard]] QJsonObject toJson() const;

    /// Only the first try at a puzzle counts. `score` is 1 for a solution, a half with a hint, and 0 for a
    /// miss.
    void rate(const Puzzle& puzzle, double score);
    /// The rating that the day's puzzle should have. It holds all day, however the person's own changes.
    int aimOn(QDate today);
    void solveDaily(QDate today);
    /// It still stands on the day after the last solution.
    [[nodiscard]] int streakOn(QDate today) const
    {
        return lastDaily.isValid() && lastDaily.daysTo(today) <= 1 ? streak : 0;
    }
    [[nodiscard]] Standing standing() const
    {
        return {.rating = rating, .ratedGames = static_cast<int>(tried.size())};
    }
    /// Makes one record of two. The rating is that of the one with more puzzles behind it.
    void absorb(const PuzzleRecord& other);

    friend bool operator==(const PuzzleRecord&, const PuzzleRecord&) = default;
};

} // namespace sowstone
