#pragma once

#include "engine/game/cpu.h"
#include "engine/rules/rules.h"

#include <optional>
#include <string>
#include <vector>

namespace sowstone {

/// What the computer players of one game are worth, as measured by matches among them. Ratings are Elo, with
/// level 3 at 1500, where a new person starts.
class Ladder {
public:
    static constexpr int anchorLevel = 3;
    static constexpr int anchorRating = 1500;
    /// The levels below it only count.
    static constexpr int firstLevelWithNetwork = 5;

    /// A step is a place among the ways of playing that the engine has.
    struct Rung {
        int step;
        int rating;

        friend bool operator==(Rung, Rung) = default;
    };
    struct Range {
        int least;
        int most;
    };

    /// Of rules that have not been measured.
    Ladder() = default;
    /// By step.
    explicit Ladder(std::vector<Rung> rungs) : m_rungs(std::move(rungs)) {}

    /// The one that the engine has for these rules, or has learned.
    [[nodiscard]] static Ladder of(const Rules& rules);
    /// Whether it comes with the engine, and so needs no learning.
    [[nodiscard]] static bool isBuiltIn(const Rules& rules);

    [[nodiscard]] bool isMeasured() const { return !m_rungs.empty(); }
    [[nodiscard]] int highestStep() const { return isMeasured() ? m_rungs.back().step : 0; }
    /// That of a measured level, or of `cpu:rating=N` as far as `range` lets it go. Other players have none.
    [[nodiscard]] std::optional<int> ratingOf(const Cpu& cpu) const;
    /// What `cpu:rating=N` can play at. Unmeasured rules go by Kalah's.
    [[nodiscard]] Range range() const;
    /// The levels worth offering: each is stronger than the one before, or is not measured.
    [[nodiscard]] std::vector<int> levels() const;
    /// The highest of those that is no higher than `level`.
    [[nodiscard]] int offeredFor(int level) const;
    /// The next of those above `level`, or below it; 0 if there is none.
    [[nodiscard]] int levelAbove(int level) const;
    [[nodiscard]] int levelBelow(int level) const;
    /// The level that a player is, or that its rating is as good as; 0 for none.
    [[nodiscard]] int levelOf(const Cpu& cpu) const;
    /// The step for one move of a player with this rating. `chance` picks one of the two rungs around it.
    [[nodiscard]] int stepFor(int rating, std::uint64_t chance) const;

    /// As `0:1012 8:1140`.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] static std::optional<Ladder> parse(std::string_view text);

    friend bool operator==(const Ladder&, const Ladder&) = default;

private:
    /// Those below the top level that are stronger than all before them.
    [[nodiscard]] std::vector<Rung> risingRungs() const;

    std::vector<Rung> m_rungs;
};

/// The rating of a level from 1 to `Cpu::maxLevel` in Kalah.
[[nodiscard]] int levelRating(int level);

} // namespace sowstone
