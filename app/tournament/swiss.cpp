// The Swiss system, as the cheapest way to pair everyone.

#include "app/tournament/matching.h"
#include "app/tournament/schedules.h"
#include "app/tournament/score_card.h"

#include <random>

namespace sowstone {
namespace {

using Pairs = std::vector<std::pair<int, int>>;
/// By two places of the field, the lower first: how often they have met. To meet nobody is to have a bye.
using Meetings = std::vector<std::vector<int>>;

// Each kind of cost outweighs any likely sum of the next.
constexpr std::int64_t costOfRepeat = 10'000'000'000'000'000;
constexpr std::int64_t costOfBarredSide = 100'000'000'000'000;
constexpr std::int64_t costOfTeamMates = 1'000'000'000'000;
constexpr std::int64_t costOfScoreGap = 100'000'000;
constexpr std::int64_t costOfHigherBye = 6'400'000;
constexpr std::int64_t costOfSameWish = 100'000;

struct Competitor {
    int entrant = Pairing::nobody;
    int halfPoints = 0;
    int equals = 0; ///< how many have that score
    SideRecord sides{};
    QString team{}; ///< empty unless it is to be kept apart
};

/// Those who are there, the leaders first; and nobody, to make an even number.
std::vector<Competitor> fieldOf(const Tournament& tournament, const QList<ScoreCard>& cards)
{
    std::vector<Competitor> field;
    for (int index = 0; index < tournament.size(); ++index) {
        if (const Entrant& entrant = tournament.entrants[index];
            !entrant.withdrawn && !entrant.absences.contains(tournament.roundsPaired())) {
            field.push_back({.entrant = index,
                             .halfPoints = qRound(2 * pointsOf(cards[index])),
                             .sides = SideRecord::of(tournament.rounds, index),
                             .team = tournament.options.keepsGroupsApart ? entrant.groupKey() : QString()});
        }
    }
    std::ranges::stable_sort(field, std::greater(), &Competitor::halfPoints);
    for (Competitor& one : field) {
        one.equals = static_cast<int>(std::ranges::count(field, one.halfPoints, &Competitor::halfPoints));
    }
    if (field.size() % 2 == 1) {
        field.push_back({.halfPoints = field.back().halfPoints - 2});
    }
    return field;
}

/// A forfeit is no meeting, and any point without a game is as good as a bye.
Meetings meetingsOf(const QList<ScoreCard>& cards, const std::vector<Competitor>& field)
{
    Meetings met(field.size(), std::vector<int>(field.size()));
    for (std::size_t place = 0; place < field.size(); ++place) {
        for (const CardLine& line : cards.value(field[place].entrant)) {
            const bool wasPlayed = line.kind == CardLine::Kind::Played;
            const auto other = static_cast<std::size_t>(
                std::ranges::find(field, wasPlayed ? line.opponent : Pairing::nobody, &Competitor::entrant) -
                field.begin());
            if ((wasPlayed || line.halfPoints == 2) && place < other && other < field.size()) {
                ++met[place][other];
            }
        }
    }
    return met;
}

std::int64_t costOfMeetings(int count)
{
    constexpr int most = 8; // the matching multiplies costs, and must not overflow
    return std::min(count, most) * costOfRepeat;
}

std::int64_t awkwardness(const std::vector<Competitor>& field, int low, int high)
{
    const Competitor& a = field[low];
    const Competitor& b = field[high];
    const std::int64_t gap = a.halfPoints - b.halfPoints;
    std::int64_t cost = gap * gap * costOfScoreGap;
    if (b.entrant == Pairing::nobody) {
        return cost + ((high - low) * costOfHigherBye);
    }
    cost += a.sides.barred() * b.sides.barred() > 0 ? costOfBarredSide : 0;
    cost += !a.team.isEmpty() && a.team == b.team ? costOfTeamMates : 0;
    const auto wish = [](const SideRecord& sides) { return sides.balance != 0 ? sides.balance : sides.last; };
    cost += wish(a.sides) * wish(b.sides) > 0 ? costOfSameWish : 0;
    // Within a score, the top half meets the bottom half.
    const std::int64_t offBy = high - low - (gap == 0 ? a.equals / 2 : 0);
    return cost + (offBy * offBy / 2) + std::abs(offBy);
}

/// The field as it would be after rounds that are only tried out.
struct Outlook {
    std::vector<Competitor> field;
    Meetings met;
    bool mindsSides;

    [[nodiscard]] std::int64_t breach(int low, int high) const
    {
        const bool clash = mindsSides && field[low].sides.barred() * field[high].sides.barred() > 0;
        return costOfMeetings(met[low][high]) + (clash ? costOfBarredSide : 0);
    }

    /// Returns whether no pair broke a rule.
    bool play(const Pairs& pairs)
    {
        bool isClean = true;
        for (int board = 0; const auto& [low, high] : pairs) {
            isClean = isClean && breach(low, high) == 0;
            ++met[low][high];
            const int side = field[low].sides.isDueSouth(field[high].sides, board++ % 2 == 0) ? 1 : -1;
            if (field[high].entrant != Pairing::nobody) {
                field[low].sides.add(side);
                field[high].sides.add(-side);
            }
        }
        return isClean;
    }
};

/// Whether `rounds` more can follow `pairs` without a breach, as far as a few tries at random can show.
bool leavesRoom(Outlook before, const Pairs& pairs, int rounds, std::mt19937& random)
{
    constexpr int tries = 12;
    before.play(pairs);
    for (int attempt = 0; attempt < tries; ++attempt) {
        Outlook outlook = before;
        const auto cost = [&](int low, int high) {
            return outlook.breach(low, high) + static_cast<std::int64_t>(random() % 1000);
        };
        int found = 0;
        while (found < rounds && outlook.play(cheapestPairs(static_cast<int>(before.field.size()), cost))) {
            ++found;
        }
        if (found == rounds) {
            return true;
        }
    }
    return false;
}

/// In a small field, the best pairs may force a breach in a later round. Others are then tried, less and less
/// like them. If none avoids every breach, it is enough to avoid a repeat.
Pairs bestPairs(const std::vector<Competitor>& field, const Meetings& met, int roundsAfter)
{
    constexpr int candidates = 60;
    constexpr std::size_t largeField = 32; // it has room for all the rounds that can be set
    std::mt19937 random(1);
    const auto cheapest = [&](std::int64_t noise) {
        return cheapestPairs(static_cast<int>(field.size()), [&](int low, int high) {
            return costOfMeetings(met[low][high]) + awkwardness(field, low, high) +
                   (noise * static_cast<std::int64_t>(random() % 16));
        });
    };
    for (const bool mindsSides : {true, false}) {
        std::int64_t noise = 0;
        for (int candidate = 0; candidate < candidates && field.size() <= largeField; ++candidate) {
            if (Pairs pairs = cheapest(noise);
                leavesRoom({field, met, mindsSides}, pairs, roundsAfter, random)) {
                return pairs;
            }
            noise = std::clamp(2 * noise, costOfSameWish, costOfTeamMates / 16);
        }
    }
    return cheapest(0);
}

} // namespace

Round swissRound(const Tournament& tournament)
{
    const QList<ScoreCard> cards = scoreCards(tournament);
    const std::vector<Competitor> field = fieldOf(tournament, cards);
    const int roundsAfter =
        std::min(tournament.roundsInAll(), static_cast<int>(field.size()) - 1) - tournament.roundsPaired() - 1;
    Round round;
    for (const auto& [low, high] : bestPairs(field, meetingsOf(cards, field), std::max(roundsAfter, 0))) {
        const int other = field[high].entrant;
        round << (other == Pairing::nobody
                      ? Pairing{field[low].entrant}
                      : withFairSides(tournament.rounds, field[low].entrant, other, round.size() % 2 == 0));
    }
    arrangeBoards(round);
    return round;
}

} // namespace sowstone
