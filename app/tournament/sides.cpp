#include "app/tournament/schedules.h"

namespace sowstone {

SideRecord SideRecord::of(const QList<Round>& rounds, int entrant)
{
    SideRecord record;
    for (const Round& round : rounds) {
        for (const Pairing& game : round) {
            if (game.has(entrant) && !game.isBye() &&
                (game.result == Pairing::Result::Open || isPlayed(game.result))) {
                record.add(game.south == entrant ? 1 : -1);
            }
        }
    }
    return record;
}

void SideRecord::add(int side)
{
    beforeLast = std::exchange(last, side);
    balance += side;
}

bool SideRecord::isDueSouth(const SideRecord& other, bool onTie) const
{
    const auto share = [](const SideRecord& sides) {
        return std::tuple(sides.barred(), sides.balance, sides.last, sides.beforeLast);
    };
    return share(*this) == share(other) ? onTie : share(*this) < share(other);
}

int SideRecord::barred() const
{
    return last == beforeLast ? last : std::clamp(balance / 2, -1, 1);
}

Pairing withFairSides(const QList<Round>& rounds, int first, int second, bool firstOnTie)
{
    const bool firstIsSouth =
        SideRecord::of(rounds, first).isDueSouth(SideRecord::of(rounds, second), firstOnTie);
    return firstIsSouth ? Pairing{first, second} : Pairing{second, first};
}

} // namespace sowstone
