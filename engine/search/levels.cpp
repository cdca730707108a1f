#include "engine/search/levels.h"

#include "engine/rules/house_rules.h"
#include "engine/rules/text.h"
#include "engine/search/learned.h"
#include "engine/search/profiles.h"
#include "engine/search/random.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace sowstone {

namespace {

struct MeasuredGame {
    std::string_view rules;
    std::string_view ladder;
};
constexpr MeasuredGame measuredGames[]{
#include "engine/search/ladders.inc"
};

const MeasuredGame* findMeasured(const Rules& rules)
{
    const auto* game = std::ranges::find(measuredGames, toString(rules), &MeasuredGame::rules);
    return game != std::end(measuredGames) ? game : nullptr;
}

} // namespace

bool Ladder::isBuiltIn(const Rules& rules)
{
    return findMeasured(rules) != nullptr;
}

Ladder Ladder::of(const Rules& rules)
{
    const MeasuredGame* game = findMeasured(rules);
    return game != nullptr ? parse(game->ladder).value() : findLearned(rules).value_or(Learned()).ladder;
}

std::optional<int> Ladder::ratingOf(const Cpu& cpu) const
{
    if (cpu.kind == Cpu::Kind::Rating && isMeasured()) {
        const auto [least, most] = range();
        return std::clamp(cpu.strength, least, most);
    }
    const auto rung = std::ranges::find(m_rungs, detail::stepOfLevel(cpu.strength), &Rung::step);
    return cpu.kind == Cpu::Kind::Level && rung != m_rungs.end() ? std::optional(rung->rating) : std::nullopt;
}

std::vector<Ladder::Rung> Ladder::risingRungs() const
{
    std::vector<Rung> rising;
    for (const Rung& rung : isMeasured() ? m_rungs : of(Rules()).m_rungs) {
        if (rung.step < detail::topLevelStep && (rising.empty() || rung.rating > rising.back().rating)) {
            rising.push_back(rung);
        }
    }
    return rising;
}

Ladder::Range Ladder::range() const
{
    const std::vector<Rung> rising = risingRungs();
    return {rising.front().rating, rising.back().rating};
}

std::vector<int> Ladder::levels() const
{
    // A score of 0.55, which is about what the matches can tell from an even one.
    constexpr int leastGain = 35;
    const auto gains = [this](int lower, int higher) {
        const auto low = ratingOf({.strength = lower});
        const auto high = ratingOf({.strength = higher});
        return !low || !high || *high >= *low + leastGain;
    };
    std::vector<int> offered{1};
    for (int level = 2; level < Cpu::maxLevel; ++level) {
        if (gains(offered.back(), level) && gains(level, Cpu::maxLevel)) {
            offered.push_back(level);
        }
    }
    if (gains(1, Cpu::maxLevel)) {
        offered.push_back(Cpu::maxLevel);
    }
    return offered;
}

int Ladder::offeredFor(int level) const
{
    const std::vector<int> offered = levels();
    return *std::prev(std::ranges::upper_bound(offered, std::max(level, 1)));
}

int Ladder::levelAbove(int level) const
{
    const std::vector<int> offered = levels();
    const auto above = std::ranges::upper_bound(offered, level);
    return above == offered.end() ? 0 : *above;
}

int Ladder::levelBelow(int level) const
{
    return level > 1 ? offeredFor(level - 1) : 0;
}

int Ladder::levelOf(const Cpu& cpu) const
{
    if (cpu.kind != Cpu::Kind::Rating) {
        return cpu.kind == Cpu::Kind::Level ? cpu.strength : 0;
    }
    int reached = 0;
    for (const int level : levels()) {
        const auto rating = isMeasured() ? ratingOf({.strength = level}) : levelRating(level);
        reached = rating && *rating <= cpu.strength ? level : reached;
    }
    return reached;
}

int Ladder::stepFor(int rating, std::uint64_t chance) const
{
    const std::vector<Rung> rising = risingRungs();
    const auto above = std::ranges::lower_bound(rising, rating, {}, &Rung::rating);
    if (above == rising.begin() || above == rising.end()) {
        return (above == rising.begin() ? rising.front() : rising.back()).step;
    }
    const auto below = std::prev(above);
    const bool alert = detail::Random(chance).below(above->rating - below->rating) < rating - below->rating;
    return (alert ? above : below)->step;
}

std::string Ladder::text() const
{
    std::string text;
    for (const auto& [step, rating] : m_rungs) {
        text += fmt::format("{}{}:{}", text.empty() ? "" : " ", step, rating);
    }
    return text;
}

std::optional<Ladder> Ladder::parse(std::string_view text)
{
    std::vector<Rung> rungs;
    for (const std::string_view word : splitWords(text)) {
        const std::vector<std::string_view> parts = split(word, ':');
        const int step = parseCount(parts.front()).value_or(-1);
        const int rating = parseCount(parts.back()).value_or(0);
        const bool isStep =
            step == detail::topLevelStep || step <= detail::topLevelStep - detail::stepsPerProfile;
        if (parts.size() != 2 || !isStep || (rungs.empty() ? step != 0 : step <= rungs.back().step) ||
            rating < Cpu::minRating || rating > Cpu::maxRating) {
            return std::nullopt;
        }
        rungs.push_back({step, rating});
    }
    return Ladder(std::move(rungs));
}

int levelRating(int level)
{
    return Ladder::of(Rules()).ratingOf({.strength = level}).value();
}

} // namespace sowstone
