#include "app/tournament/tournament.h"

#include "app/tournament/schedules.h"

#include <bit>

namespace sowstone {
namespace {

using enum Pairing::Result;

qsizetype resultsEntered(const QList<Round>& rounds)
{
    qsizetype count = 0;
    for (const Round& round : rounds) {
        count += round.size() - std::ranges::count(round, Open, &Pairing::result);
    }
    return count;
}

} // namespace

Tournament::Edit Tournament::begin()
{
    if (size() < fewestEntrants || size() > mostEntrants) {
        return tl::unexpected(tr("A tournament takes from %1 to %2 players.")
                                  .arg(QString::number(fewestEntrants), QString::number(mostEntrants)));
    }
    swissRounds = system == System::Swiss ? std::clamp(swissRounds, 1, mostSwissRounds(size())) : 0;
    rounds.clear();
    if (system == System::Swiss) {
        pairRound();
    } else {
        rounds = system == System::RoundRobin ? roundRobin(size()) : knockOut(*this);
    }
    return {};
}

Tournament::Edit Tournament::setResult(int round, int board, Pairing::Result result)
{
    if (rounds.value(round).value(board).isBye()) {
        return {};
    }
    Tournament next = *this;
    Pairing& pairing = next.rounds[round][board];
    // A cleared result is to be played again, and must not come back from the old game.
    pairing = result == Open ? Pairing{pairing.south, pairing.north} : pairing;
    pairing.result = result;
    return become(std::move(next));
}

Tournament::Edit Tournament::setWithdrawn(int entrant, bool withdrawn)
{
    if (entrant < 0 || entrant >= size()) {
        return {};
    }
    Tournament next = *this;
    next.entrants[entrant].withdrawn = withdrawn;
    return become(std::move(next));
}

Tournament::Edit Tournament::become(Tournament next)
{
    if (system == System::KnockOut) {
        const qsizetype entered = resultsEntered(next.rounds);
        next.rounds = knockOut(next);
        if (resultsEntered(next.rounds) < entered) {
            return tl::unexpected(
                tr("That would change who played a later game. Clear that game's result first."));
        }
    }
    *this = std::move(next);
    return {};
}

int Tournament::activeEntrants() const
{
    return static_cast<int>(std::ranges::count(entrants, false, &Entrant::withdrawn));
}

bool Tournament::canPairRound() const
{
    return system == System::Swiss && rounds.size() < swissRounds && activeEntrants() > 1 &&
           std::ranges::all_of(rounds, [this](const Round& round) { return isComplete(round); });
}

void Tournament::pairRound()
{
    if (!canPairRound()) {
        return;
    }
    // A forfeit stands from now on, even if its player comes back.
    for (Round& round : rounds) {
        for (Pairing& pairing : round) {
            pairing.result = pairing.isBye() ? Open : resultOf(pairing);
        }
    }
    rounds << swissRound(*this);
}

bool Tournament::canUnpairRound() const
{
    return system == System::Swiss && rounds.size() > 1 &&
           std::ranges::all_of(rounds.last(), [](const Pairing& pairing) {
               return pairing.result == Open && pairing.game.isNull();
           });
}

void Tournament::unpairRound()
{
    if (canUnpairRound()) {
        rounds.removeLast();
    }
}

Pairing::Result Tournament::resultOf(const Pairing& pairing) const
{
    if (pairing.isBye()) {
        return SouthByForfeit;
    }
    const bool southIsOut = entrants[pairing.south].withdrawn;
    const bool northIsOut = entrants[pairing.north].withdrawn;
    if (pairing.result != Open || (!southIsOut && !northIsOut)) {
        return pairing.result;
    }
    if (southIsOut && northIsOut) {
        return BothAbsent;
    }
    return southIsOut ? NorthByForfeit : SouthByForfeit;
}

bool Tournament::wasPlayed(const Pairing& pairing) const
{
    const Pairing::Result result = resultOf(pairing);
    return result == SouthWon || result == NorthWon || result == Draw;
}

int Tournament::halfPoints(const Pairing& pairing, int entrant) const
{
    const Pairing::Result result = resultOf(pairing);
    if (result == Draw) {
        return 1;
    }
    const bool wins = entrant == pairing.south ? result == SouthWon || result == SouthByForfeit
                                               : result == NorthWon || result == NorthByForfeit;
    const bool sitsOut = pairing.isBye() && system == System::RoundRobin;
    return wins && !sitsOut ? 2 : 0;
}

bool Tournament::isComplete(const Round& round) const
{
    return std::ranges::none_of(round, [this](const Pairing& pairing) { return resultOf(pairing) == Open; });
}

int Tournament::roundsInAll() const
{
    if (system == System::KnockOut) {
        return static_cast<int>(std::bit_width(static_cast<unsigned>(size() - 1)));
    }
    return system == System::Swiss ? swissRounds : static_cast<int>(rounds.size());
}

bool Tournament::isOver() const
{
    return !canPairRound() &&
           std::ranges::all_of(rounds, [this](const Round& round) { return isComplete(round); });
}

int Tournament::mostSwissRounds(int entrantCount)
{
    constexpr int most = 15;
    return std::clamp(entrantCount - 1 + (entrantCount % 2), 1, most);
}

} // namespace sowstone
