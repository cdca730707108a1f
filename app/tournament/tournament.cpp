// Results and rounds. What changes who sits where is in seating.cpp.

#include "app/tournament/tournament.h"

#include "app/tournament/ranking.h"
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

bool rankAlike(const Tournament& one, const Tournament& other)
{
    return one.options.tieBreaks == other.options.tieBreaks && scoreCards(one) == scoreCards(other);
}

} // namespace

Tournament::Edit Tournament::begin()
{
    return checkSize(size()).and_then([this] { return checkName(name); }).and_then([this] {
        options.swissRounds =
            system == System::Swiss ? std::clamp(options.swissRounds, 1, mostSwissRounds(size())) : 0;
        if (system == System::KnockOut) {
            options.tieBreaks.clear();
        }
        rounds.clear();
        if (system == System::Swiss) {
            return pairRound();
        }
        rounds = system == System::RoundRobin ? roundRobin(size()) : knockOut(*this);
        return Edit();
    });
}

Tournament::Edit Tournament::setResult(int round, int index, Pairing::Result result,
                                       std::optional<Outcome::Score> stones)
{
    if (rounds.value(round).value(index).isBye()) {
        return {};
    }
    Tournament next = *this;
    Pairing& pairing = next.rounds[round][index];
    // A cleared result is to be played again, and must not come back from the old game.
    pairing.game = result == Open ? QUuid() : pairing.game;
    if (stones || result != pairing.result) {
        pairing.stones = isPlayed(result) ? stones : std::nullopt;
    }
    pairing.result = result;
    pairing.counts = isPlayed(result);
    return become(std::move(next));
}

Tournament::Edit Tournament::configure(const QString& newName, TournamentOptions chosen)
{
    const int most = std::max(mostSwissRounds(size()), options.swissRounds);
    chosen.swissRounds =
        system == System::Swiss ? std::max(std::min(chosen.swissRounds, most), roundsPaired()) : 0;
    chosen.countedPerGroup = std::clamp(chosen.countedPerGroup, 1, TournamentOptions::mostCounted);
    Tournament next = *this;
    next.name = newName.isEmpty() ? name : newName;
    next.options = std::move(chosen);
    return checkName(newName).and_then([&] { return become(std::move(next)); });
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
    const bool isNowOver = next.isOver();
    if (!isNowOver || announced.isEmpty() || !rankAlike(*this, next)) {
        next.announced.clear();
        next.announced = isNowOver ? ranking(next) : QList<Placing>();
    }
    *this = std::move(next);
    return {};
}

bool Tournament::canPairRound() const
{
    return system == System::Swiss && rounds.size() < options.swissRounds &&
           std::ranges::count(entrants, false, &Entrant::withdrawn) > 1 &&
           std::ranges::all_of(rounds, [this](const Round& round) { return isComplete(round); });
}

Tournament::Edit Tournament::pairRound()
{
    if (!canPairRound()) {
        return {};
    }
    if (std::ranges::count_if(entrants, [this](const Entrant& one) {
            return !one.withdrawn && !one.absences.contains(roundsPaired());
        }) < 2) {
        return tl::unexpected(tr("Fewer than two players are there for this round."));
    }
    // A forfeit stands from now on, even if its player comes back.
    for (Round& round : rounds) {
        for (Pairing& pairing : round) {
            pairing.result = pairing.isBye() ? Open : resultOf(pairing);
        }
    }
    rounds << swissRound(*this);
    return {};
}

bool Tournament::canUnpairRound() const
{
    return system == System::Swiss && !rounds.isEmpty() && !isOver() &&
           std::ranges::none_of(rounds.last(), &Pairing::isBegun);
}

Tournament::Edit Tournament::unpairRound()
{
    if (!canUnpairRound()) {
        return {};
    }
    Tournament next = *this;
    next.rounds.removeLast();
    const Edit paired = next.rounds.isEmpty() ? next.pairRound() : Edit();
    return paired && !next.rounds.isEmpty() ? become(std::move(next)) : paired;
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

bool Tournament::haveMet(int one, int other, int beforeRound) const
{
    return std::ranges::any_of(rounds.mid(0, beforeRound), [&](const Round& round) {
        const Pairing game = round.value(seatOf(round, one));
        return !game.isBye() && game.has(other) && (wasPlayed(game) || resultOf(game) == Open);
    });
}

QList<int> Tournament::idle(int round) const
{
    QList<int> found;
    for (const Pairing& game : rounds.value(round)) {
        if (game.isBye()) {
            found << game.south;
        }
    }
    return found + unpaired(round);
}

QList<int> Tournament::unpaired(int round) const
{
    QList<int> found;
    for (int entrant = 0; entrant < size() && system != System::KnockOut; ++entrant) {
        if (!entrants[entrant].withdrawn && seatOf(rounds.value(round), entrant) < 0) {
            found << entrant;
        }
    }
    return found;
}

bool Tournament::isComplete(const Round& round) const
{
    return std::ranges::none_of(round, [this](const Pairing& pairing) { return resultOf(pairing) == Open; });
}

int Tournament::currentRound() const
{
    const auto open = std::ranges::find_if(rounds, [this](const Round& round) { return !isComplete(round); });
    return std::min(static_cast<int>(open - rounds.begin()), roundsPaired() - 1);
}

int Tournament::roundsInAll() const
{
    if (system == System::KnockOut) {
        return static_cast<int>(std::bit_width(static_cast<unsigned>(size() - 1)));
    }
    return system == System::Swiss ? options.swissRounds : roundsPaired();
}

bool Tournament::isOver() const
{
    return !canPairRound() &&
           std::ranges::all_of(rounds, [this](const Round& round) { return isComplete(round); });
}

bool Tournament::hasGroups() const
{
    return std::ranges::any_of(entrants, [](const Entrant& one) { return !one.group.isEmpty(); });
}

int Tournament::mostSwissRounds(int entrantCount)
{
    constexpr int most = 15;
    return std::clamp(entrantCount - 1 + (entrantCount % 2), 1, most);
}

QList<TieBreak> Tournament::usualTieBreaks(System system)
{
    using enum TieBreak;
    if (system == System::KnockOut) {
        return {};
    }
    // A round robin counts a forfeit as any other game, and has no point for a bye.
    return system == System::Swiss ? QList{BuchholzCut, Buchholz, SonnebornBerger, GamesWon}
                                   : QList{DirectEncounter, SonnebornBerger, RoundsWon};
}

Tournament::Edit Tournament::checkSize(qsizetype entrantCount)
{
    if (entrantCount < fewestEntrants || entrantCount > mostEntrants) {
        return tl::unexpected(tr("A tournament takes from %1 to %2 players.")
                                  .arg(QString::number(fewestEntrants), QString::number(mostEntrants)));
    }
    return {};
}

Tournament::Edit Tournament::checkName(const QString& name)
{
    if (name.toUcs4().size() > longestName) {
        return tl::unexpected(tr("A name can have at most %1 characters.").arg(longestName));
    }
    return {};
}

} // namespace sowstone
