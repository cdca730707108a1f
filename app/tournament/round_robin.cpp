#include "app/tournament/schedules.h"

#include <numeric>

namespace sowstone {
namespace {

bool hasGame(const Round& round, int entrant)
{
    return !round.value(seatOf(round, entrant)).isBye();
}

void addGame(Round& round, const Pairing& game)
{
    round.removeIf([&game](const Pairing& bye) { return game.has(bye.south); });
    round << Pairing{game.south, game.north};
    arrangeBoards(round);
}

bool hasBegun(const Round& round)
{
    return std::ranges::any_of(round, &Pairing::isBegun);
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
        numberBoards(round);
        rounds << round;
    }
    return rounds;
}

QList<Round> roundRobinWithLatecomer(const Tournament& tournament)
{
    const int latecomer = tournament.size() - 1;
    QList<Round> rounds = tournament.rounds;
    QList<int> unmet(latecomer);
    std::iota(unmet.begin(), unmet.end(), 0);
    const auto against = [&](int opponent) {
        unmet.removeOne(opponent);
        return unmet.size() % 2 == 0 ? Pairing{opponent, latecomer} : Pairing{latecomer, opponent};
    };
    // The latecomer takes the player who sits out. Where nobody does, a game makes way and is played later.
    Round postponed;
    const int current = tournament.currentRound();
    for (int index = current; index < rounds.size(); ++index) {
        Round& round = rounds[index];
        const auto idle = std::ranges::find_if(unmet, [&round](int one) { return !hasGame(round, one); });
        if (idle != unmet.end()) {
            addGame(round, against(*idle));
        } else if (index > current && !hasBegun(round) && !unmet.isEmpty()) {
            const int opponent = std::ranges::min(unmet, {}, [&](int one) {
                const int other = round.value(seatOf(round, one)).opponentOf(one);
                return std::ranges::count_if(
                    postponed, [&](const Pairing& game) { return game.has(one) || game.has(other); });
            });
            postponed << round.takeAt(seatOf(round, opponent));
            addGame(round, against(opponent));
        }
    }
    while (!unmet.isEmpty()) {
        postponed.prepend(against(unmet.first()));
    }
    const qsizetype firstAdded = rounds.size();
    for (const Pairing& game : std::as_const(postponed)) {
        const auto room = std::find_if(rounds.begin() + firstAdded, rounds.end(), [&game](const Round& round) {
            return !hasGame(round, game.south) && !hasGame(round, game.north);
        });
        addGame(room == rounds.end() ? rounds.emplace_back() : *room, game);
    }
    return rounds;
}

} // namespace sowstone
