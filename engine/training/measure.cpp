#include "engine/training/measure.h"

#include "engine/search/match.h"
#include "engine/search/profiles.h"

#include <cmath>
#include <map>
#include <ranges>

namespace sowstone::detail {

namespace {

struct Link {
    int higher;
    int lower;
    Tally games; ///< for the higher step
};

/// The ratings that make the results likeliest (Bradley and Terry), from the first step's at 0.
std::map<int, double> fitRatings(std::span<const int> steps, std::span<const Link> links)
{
    constexpr int sweeps = 2000;
    const double eloPerLogOdds = 400 / std::log(10.0);
    std::map<int, double> ratings;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const int step : steps.subspan(1)) {
            double surprise = 0;
            double games = 0;
            for (const auto& [higher, lower, tally] : links) {
                const int sign = int{higher == step} - int{lower == step};
                // One draw more keeps a clean sweep finite.
                const double played = tally.count() + 1;
                const double expected =
                    played / (1 + std::exp((ratings[lower] - ratings[higher]) / eloPerLogOdds));
                surprise += sign * ((tally.score() * tally.count()) + 0.5 - expected);
                games += sign * sign * played;
            }
            ratings[step] += eloPerLogOdds * 4 * surprise / games;
        }
    }
    return ratings;
}

class LadderMatches {
public:
    LadderMatches(const Rules& rules, const Evaluation& evaluation, const Budget& budget,
                  const LadderReach& reach)
        : m_rules(rules), m_evaluation(evaluation), m_budget(budget), m_topLevelTime(reach.topLevelTime),
          m_lastStep(reach.highestLevel < Cpu::maxLevel - 1
                         ? stepOfLevel(reach.highestLevel)
                         : topLevelStep - (reach.topLevelTime ? 0 : stepsPerProfile))
    {
    }

    Ladder run()
    {
        for (int step = stepsPerProfile; step <= m_lastStep && climbTo(step);) {
            step += stepsPerProfile;
        }
        std::erase_if(m_links, [this](const Link& link) { return link.higher > m_steps.back(); });
        const int anchor = stepOfLevel(Ladder::anchorLevel);
        if (m_steps.back() < anchor || m_budget.stop.stop_requested()) {
            return {};
        }
        std::map<int, double> ratings = fitRatings(m_steps, m_links);
        // The top level is the other steps' search with more time. A lower rating is the chance of a short
        // match, or comes of narrowly winning a round, which in Congkak gives the next to a computer that opens
        // it.
        if (m_steps.back() == topLevelStep) {
            ratings[topLevelStep] = std::ranges::max(ratings | std::views::values);
        }
        std::vector<Ladder::Rung> rungs;
        for (const int step : m_steps) {
            constexpr int grain = 5;
            const int rating =
                Ladder::anchorRating +
                (grain * static_cast<int>(std::lround((ratings[step] - ratings[anchor]) / grain)));
            rungs.push_back({step, std::clamp(rating, Cpu::minRating, Cpu::maxRating)});
        }
        return Ladder(std::move(rungs));
    }

private:
    static constexpr int leastPairs = 10;
    /// Beyond about 260 Elo, a mixture of two steps is no longer rated in proportion.
    static constexpr double lopsided = 0.82;

    /// Adds a step above the last, with any that it takes between them. Returns whether there was time.
    bool climbTo(int step)
    {
        const int below = m_steps.back();
        const bool canSplit = step - below > 1 && step != topLevelStep;
        const auto games = play(step, below, canSplit);
        if (!games) {
            return false;
        }
        if (canSplit && games->score() > lopsided) {
            return climbTo((below + step) / 2) && climbTo(step);
        }
        // One player may suit another, so each also meets the next but one.
        if (m_steps.size() > 1 && step != topLevelStep) {
            play(step, m_steps.end()[-2], false);
        }
        m_steps.push_back(step);
        return true;
    }

    std::optional<Tally> play(int higher, int lower, bool endsIfLopsided)
    {
        constexpr int pairsThatShowIt = 25;
        const double start = std::min(m_budget.shareOfTime(), 1.0);
        const double end = start + ((1 - start) * shareOf(higher));
        const auto endsEarly = [&](const MatchResult& soFar) {
            const int pairs = soFar.pairs.count();
            // The top level is reached however long that takes.
            return (m_budget.isSpent() && !m_topLevelTime) ||
                   (pairs >= leastPairs && m_budget.shareOfTime() >= end) ||
                   (endsIfLopsided && pairs >= pairsThatShowIt && soFar.games.interval().low > lopsided);
        };
        const MatchResult result = playMatch(
            m_rules, chooserOf(higher), chooserOf(lower),
            {.pairs = m_budget.work,
             .seed = m_links.size(),
             .onProgress = [this](const MatchResult& /*soFar*/) { m_budget.report(m_budget.shareOfTime()); },
             .openingNodes = std::clamp<std::uint64_t>(nodesOf(higher), 300, MatchOptions().openingNodes),
             .longestGame = longestPractice,
             .endsEarly = endsEarly});
        if (result.pairs.count() < std::min(leastPairs, m_budget.work)) {
            return std::nullopt;
        }
        m_links.push_back({higher, lower, result.games});
        return result.games;
    }

    [[nodiscard]] std::uint64_t nodesOf(int step) const
    {
        constexpr std::uint64_t nodesOfCounting = 100;
        constexpr std::uint64_t nodesPerMs = 5000;
        if (step == topLevelStep) {
            return nodesPerMs * m_topLevelTime->count();
        }
        const Profile& profile = profiles.at(step / stepsPerProfile);
        return profile.judgesPosition ? profile.nodes : nodesOfCounting;
    }

    /// Of the time that is left, for one of a step's two matches. Dearer steps get more time, but fewer games.
    [[nodiscard]] double shareOf(int step) const
    {
        const auto weightOf = [this](int some) { return std::sqrt(static_cast<double>(nodesOf(some))); };
        double ofRest = 0;
        for (int later = m_lastStep; later > step; later -= stepsPerProfile) {
            ofRest += weightOf(later);
        }
        return weightOf(step) / (weightOf(step) + ofRest) / (step == topLevelStep ? 1 : 2);
    }

    [[nodiscard]] MoveChooser chooserOf(int step)
    {
        return [this, step](const Game& game, std::uint64_t seed) {
            ThinkOptions options;
            options.seed = seed;
            options.stop = m_budget.stop;
            return *(step == topLevelStep ? m_thinker.thinkFor(game, *m_topLevelTime, options)
                                          : playAtStep(game, step, options, m_evaluation))
                        .move;
        };
    }

    const Rules& m_rules;
    const Evaluation& m_evaluation;
    const Budget& m_budget;
    std::optional<std::chrono::milliseconds> m_topLevelTime;
    int m_lastStep;
    Thinker m_thinker;
    std::vector<int> m_steps{0};
    std::vector<Link> m_links;
};

} // namespace

Ladder measureLadder(const Rules& rules, const Evaluation& evaluation, const Budget& budget,
                     const LadderReach& reach)
{
    return LadderMatches(rules, evaluation, budget, reach).run();
}

} // namespace sowstone::detail
