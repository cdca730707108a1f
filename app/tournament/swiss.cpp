// The Swiss system, as the cheapest way to pair everyone.

#include "app/tournament/matching.h"
#include "app/tournament/schedules.h"

#include <random>

namespace sowstone {
namespace {

using Pairs = std::vector<std::pair<int, int>>;
/// By two places of the field, the lower first: how often they have met. To meet nobody is to have a bye.
using Meetings = std::vector<std::vector<int>>;

// Each kind of cost outweighs any sum of the next.
constexpr std::int64_t costOfRepeat = 1'000'000'000'000'000;
constexpr std::int64_t costOfThirdExtraSide = 10'000'000'000'000;
constexpr std::int64_t costOfScoreGap = 100'000'000;
constexpr std::int64_t costOfSameWish = 100'000;

struct Competitor {
    int entrant = Pairing::nobody;
    int halfPoints = 0;
    int balance = 0;
};

/// Those who are still in, the leaders first; and nobody, to make an even number.
std::vector<Competitor> fieldOf(const Tournament& tournament)
{
    std::vector<Competitor> field;
    for (int entrant = 0; entrant < tournament.size(); ++entrant) {
        Competitor one{entrant, 0, sideBalance(tournament.rounds, entrant)};
        for (const Round& round : tournament.rounds) {
            const auto own =
                std::ranges::find_if(round, [entrant](const Pairing& game) { return game.has(entrant); });
            one.halfPoints += own == round.end() ? 0 : tournament.halfPoints(*own, entrant);
        }
        if (!tournament.entrants[entrant].withdrawn) {
            field.push_back(one);
        }
    }
    std::ranges::stable_sort(field, std::greater(), &Competitor::halfPoints);
    if (field.size() % 2 == 1) {
        field.push_back({.halfPoints = field.back().halfPoints - 2});
    }
    return field;
}

Meetings meetingsOf(const Tournament& tournament, const std::vector<Competitor>& field)
{
    Meetings met(field.size(), std::vector<int>(field.size()));
    const auto placeOf = [&field](int entrant) {
        return static_cast<std::size_t>(std::ranges::find(field, entrant, &Competitor::entrant) -
                                        field.begin());
    };
    for (const Round& round : tournament.rounds) {
        for (const Pairing& game : round) {
            const auto [low, high] = std::minmax({placeOf(game.south), placeOf(game.north)});
            if (high < field.size()) {
                ++met[low][high];
            }
        }
    }
    return met;
}

std::int64_t awkwardness(const std::vector<Competitor>& field, int low, int high)
{
    const Competitor& a = field[low];
    const Competitor& b = field[high];
    const std::int64_t gap = a.halfPoints - b.halfPoints;
    std::int64_t cost = gap * gap * costOfScoreGap;
    if (b.entrant == Pairing::nobody) {
        return cost + ((high - low) * costOfSameWish * Tournament::mostEntrants);
    }
    if (a.balance * b.balance > 0) {
        cost += std::min(std::abs(a.balance), std::abs(b.balance)) >= 2 ? costOfThirdExtraSide : costOfSameWish;
    }
    // Within a score, the top half meets the bottom half.
    const auto group = std::ranges::count_if(field, [&a](const Competitor& one) {
        return one.halfPoints == a.halfPoints && one.entrant != Pairing::nobody;
    });
    const std::int64_t offBy = high - low - (gap == 0 ? group / 2 : 0);
    return cost + (offBy * offBy / 2) + std::abs(offBy);
}

/// Adds `pairs` to `met`, and returns whether all were new.
bool meet(Meetings& met, const Pairs& pairs)
{
    bool allNew = true;
    for (const auto& [low, high] : pairs) {
        allNew = met[low][high]++ == 0 && allNew;
    }
    return allNew;
}

/// Whether `rounds` more can follow `pairs` without a repeat, as far as a few tries at random can show.
bool leavesRoom(Meetings before, const Pairs& pairs, int rounds, std::mt19937& random)
{
    constexpr int tries = 12;
    const int count = static_cast<int>(before.size());
    meet(before, pairs);
    const auto mostMet = [&before] {
        int most = 0;
        for (std::size_t one = 0; one < before.size(); ++one) {
            int met = 0;
            for (std::size_t other = 0; other < before.size(); ++other) {
                met += before[std::min(one, other)][std::max(one, other)] > 0 ? 1 : 0;
            }
            most = std::max(most, met);
        }
        return most;
    };
    // While everyone has yet to meet half of the field there is always a way (Dirac).
    if (rounds == 0 || 2 * (mostMet() + rounds) <= count) {
        return true;
    }
    for (int attempt = 0; attempt < tries; ++attempt) {
        Meetings met = before;
        const auto cost = [&](int low, int high) {
            return (met[low][high] * costOfRepeat) + static_cast<std::int64_t>(random() % 1000);
        };
        int found = 0;
        while (found < rounds && meet(met, cheapestPairs(count, cost))) {
            ++found;
        }
        if (found == rounds) {
            return true;
        }
    }
    return false;
}

/// The best pairs may force a repeat in a later round. Others are then tried, less and less like them.
Pairs bestPairs(const std::vector<Competitor>& field, const Meetings& met, int roundsAfter)
{
    constexpr int candidates = 60;
    std::mt19937 random(1);
    std::optional<Pairs> best;
    std::int64_t noise = 0;
    for (int candidate = 0; candidate < candidates; ++candidate) {
        const Pairs pairs = cheapestPairs(static_cast<int>(field.size()), [&](int low, int high) {
            return (met[low][high] * costOfRepeat) + awkwardness(field, low, high) +
                   (noise * static_cast<std::int64_t>(random() % 16));
        });
        if (leavesRoom(met, pairs, roundsAfter, random)) {
            return pairs;
        }
        best = best.value_or(pairs);
        noise = std::clamp(2 * noise, costOfSameWish, costOfThirdExtraSide / 10);
    }
    return *best;
}

} // namespace

Round swissRound(const Tournament& tournament)
{
    const std::vector<Competitor> field = fieldOf(tournament);
    const int paired = static_cast<int>(tournament.rounds.size());
    const int roundsAfter = std::min(tournament.swissRounds, static_cast<int>(field.size()) - 1) - paired - 1;
    Round round;
    for (const auto& [low, high] : bestPairs(field, meetingsOf(tournament, field), std::max(roundsAfter, 0))) {
        const int other = field[high].entrant;
        round << (other == Pairing::nobody
                      ? Pairing{field[low].entrant}
                      : withFairSides(tournament.rounds, field[low].entrant, other, round.size() % 2 == 0));
    }
    std::ranges::stable_partition(round, [](const Pairing& pairing) { return !pairing.isBye(); });
    return round;
}

} // namespace sowstone
