#include "app/tournament/schedules.h"

#include <numeric>

namespace sowstone {
namespace {

constexpr int undecided = -2;

/// 1 for each game as South and -1 for each as North, the latest first.
QList<int> sidesOf(const QList<Round>& rounds, int entrant)
{
    QList<int> sides;
    for (const Round& round : rounds) {
        for (const Pairing& pairing : round) {
            if (pairing.has(entrant) && !pairing.isBye() && pairing.result <= Pairing::Result::Draw) {
                sides.prepend(pairing.south == entrant ? 1 : -1);
            }
        }
    }
    return sides;
}

/// The entrants from the top of the bracket to its bottom, with nobody in the place of each bye.
QList<int> seededField(int entrants)
{
    QList<int> field{0};
    while (field.size() < entrants) {
        QList<int> doubled;
        for (const int seed : field) {
            doubled << seed << (2 * static_cast<int>(field.size())) - 1 - seed;
        }
        field = doubled;
    }
    std::ranges::replace_if(field, [entrants](int seed) { return seed >= entrants; }, Pairing::nobody);
    return field;
}

/// Adds the games of one match to `round`, and returns who goes on.
int playOff(const Tournament& tournament, const Round& former, Pairing next, Round& round)
{
    Round known = former;
    known.removeIf([&next](const Pairing& game) { return !game.has(next.south) || !game.has(next.north); });
    for (qsizetype index = 0;; ++index) {
        const Pairing game = known.value(index, next);
        round << game;
        const Pairing::Result result = tournament.resultOf(game);
        if (result == Pairing::Result::Open) {
            return undecided;
        }
        if (result == Pairing::Result::BothAbsent) {
            return Pairing::nobody;
        }
        if (result != Pairing::Result::Draw) {
            return tournament.halfPoints(game, game.south) > 0 ? game.south : game.north;
        }
        next = {game.north, game.south};
    }
}

} // namespace

QList<Round> roundRobin(int entrants)
{
    // The circle method: one stays put, who with an odd number is nobody, and the others go round.
    const int circle = entrants - 1 + (entrants % 2);
    QList<Round> rounds;
    for (int turn = 0; turn < circle; ++turn) {
        Round round;
        for (int step = 1; step <= circle / 2; ++step) {
            const int ahead = (turn + step) % circle;
            const int behind = (turn - step + circle) % circle;
            round << (step % 2 == 1 ? Pairing{ahead, behind} : Pairing{behind, ahead});
        }
        if (circle == entrants) {
            round << Pairing{turn};
        } else {
            round << (turn % 2 == 0 ? Pairing{turn, circle} : Pairing{circle, turn});
        }
        rounds << round;
    }
    return rounds;
}

QList<Round> knockOut(const Tournament& tournament)
{
    QList<Round> rounds;
    for (QList<int> field = seededField(tournament.size()); field.size() > 1;) {
        Round round;
        QList<int> winners;
        for (qsizetype slot = 0; slot < field.size(); slot += 2) {
            const auto [low, high] = std::minmax(field[slot], field[slot + 1]);
            if (low >= 0) {
                const Pairing first = withFairSides(rounds, low, high, (slot / 2 + rounds.size()) % 2 == 0);
                winners << playOff(tournament, tournament.rounds.value(rounds.size()), first, round);
                continue;
            }
            winners << (low == undecided ? undecided : high);
            if (winners.last() >= 0) {
                round << Pairing{high};
            }
        }
        rounds << round;
        field = winners;
    }
    while (rounds.last().isEmpty()) {
        rounds.removeLast();
    }
    return rounds;
}

int sideBalance(const QList<Round>& rounds, int entrant)
{
    const QList<int> sides = sidesOf(rounds, entrant);
    return std::accumulate(sides.begin(), sides.end(), 0);
}

Pairing withFairSides(const QList<Round>& rounds, int first, int second, bool firstOnTie)
{
    const auto share = [&rounds](int entrant) {
        const QList<int> sides = sidesOf(rounds, entrant);
        return std::tuple(sideBalance(rounds, entrant), sides.value(0), sides.value(1));
    };
    const bool firstIsSouth = share(first) == share(second) ? firstOnTie : share(first) < share(second);
    return firstIsSouth ? Pairing{first, second} : Pairing{second, first};
}

} // namespace sowstone
