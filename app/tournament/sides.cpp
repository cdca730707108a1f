#include "app/tournament/schedules.h"

namespace sowstone {

SideRecord SideRecord::of(const QList<Round>& rounds, int entrant)
{
    SideRecord record;
    for (const Round& round : rounds) {
        for (const Pairing& game : round) {
            if (game.has(entrant) && !game.isBye() &&
                (game.result == Pairing::Result::Open || isPlayed(game.result))) {
                record.beforeLast = std::exchange(record.last, game.south == entrant ? 1 : -1);
                record.balance += record.last;
            }
        }
    }
    return record;
}

int SideRecord::barred() const
{
    return last == beforeLast ? last : std::clamp(balance / 2, -1, 1);
}

Pairing withFairSides(const QList<Round>& rounds, int first, int second, bool firstOnTie)
{
    const auto share = [&rounds](int entrant) {
        const SideRecord sides = SideRecord::of(rounds, entrant);
        return std::tuple(sides.barred(), sides.balance, sides.last, sides.beforeLast);
    };
    const bool firstIsSouth = share(first) == share(second) ? firstOnTie : share(first) < share(second);
    return firstIsSouth ? Pairing{first, second} : Pairing{second, first};
}

} // namespace sowstone
