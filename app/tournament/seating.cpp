// The edits of a tournament that change who takes part, and who sits where.

#include "app/tournament/schedules.h"

namespace sowstone {
namespace {

/// `one` or `other` may be nobody.
Pairing seated(const QList<Round>& before, int one, int other)
{
    const auto [low, high] = std::minmax(one, other);
    return low == Pairing::nobody ? Pairing{high} : withFairSides(before, low, high, true);
}

} // namespace

Tournament::Edit Tournament::admit(const Entrant& latecomer)
{
    if (Edit checked = checkSize(size() + 1).and_then([&] { return checkIsNew(latecomer, -1); }); !checked) {
        return checked;
    }
    if (isOver()) {
        return tl::unexpected(tr("The tournament is over."));
    }
    Tournament next = *this;
    next.entrants << latecomer;
    if (system == System::RoundRobin) {
        next.rounds = roundRobinWithLatecomer(next);
    } else if (system == System::KnockOut && !seatInBracket(next)) {
        return tl::unexpected(tr("The bracket has no free place left."));
    } else if (system == System::Swiss && isUnderWay(roundsPaired() - 1)) {
        next.seatWaiting();
    }
    return become(std::move(next));
}

Tournament::Edit Tournament::correct(int entrant, const Entrant& corrected)
{
    if (!has(entrant)) {
        return {};
    }
    if (const Player& former = entrants[entrant].player;
        (former.cpu || corrected.player.cpu) && former != corrected.player) {
        return tl::unexpected(tr("A person and the computer cannot take each other's place."));
    }
    return checkIsNew(corrected, entrant).map([&] {
        entrants[entrant].player = corrected.player;
        entrants[entrant].rating = corrected.rating;
        entrants[entrant].group = corrected.group;
    });
}

Tournament::Edit Tournament::setWithdrawn(int entrant, bool withdrawn)
{
    if (!has(entrant)) {
        return {};
    }
    Tournament next = *this;
    next.entrants[entrant].withdrawn = withdrawn;
    if (!withdrawn && system == System::Swiss && isUnderWay(roundsPaired() - 1)) {
        next.seatWaiting();
    }
    return become(std::move(next));
}

Tournament::Edit Tournament::setAbsence(int entrant, int round, std::optional<Absence> absence)
{
    if (system != System::Swiss || !has(entrant) || round < 0 || round >= roundsInAll()) {
        return {};
    }
    Tournament next = *this;
    const qsizetype seat = seatOf(rounds.value(round), entrant);
    if (!absence) {
        next.entrants[entrant].absences.remove(round);
    } else {
        next.entrants[entrant].absences[round] = *absence;
    }
    if (absence && seat >= 0) {
        const Pairing game = rounds[round][seat];
        if (wasPlayed(game) || !game.game.isNull()) {
            return checkIsFree(entrant, round);
        }
        next.rounds[round].removeAt(seat);
        // An opponent who was not there either has earned no bye.
        const int opponent = game.opponentOf(entrant);
        if (!game.isBye() && (resultOf(game) == Pairing::Result::Open || halfPoints(game, opponent) > 0)) {
            next.rounds[round] << Pairing{opponent};
        }
    }
    // The absent player's game may have been the last one open, and its opponent still wants to play.
    if (isUnderWay(round)) {
        next.seatWaiting();
    }
    return become(std::move(next));
}

Tournament::Edit Tournament::pairByHand(int round, int south, int north)
{
    if (round < 0 || round >= roundsPaired() || !has(south) || south == north ||
        (north != Pairing::nobody && !has(north))) {
        return {};
    }
    if (Edit free = checkIsFree(south, round).and_then([&] { return checkIsFree(north, round); }); !free) {
        return free;
    }
    Tournament next = *this;
    Round& games = next.rounds[round];
    const qsizetype first = seatOf(games, south);
    const qsizetype second = seatOf(games, north);
    const Pairing ofSouth = games.value(first, {south});
    const Pairing ofNorth = games.value(second, {north});
    if (first >= 0 && ofSouth.opponentOf(south) == north) {
        games[first] = {south, north, ofSouth.board};
        return become(std::move(next));
    }
    Pairing left = seated(rounds.first(round), ofSouth.opponentOf(south), ofNorth.opponentOf(north));
    if (!canPairByHand(round) || (system == System::KnockOut && (second < 0 || left.south < 0))) {
        return tl::unexpected(tr("The bracket has no free place left."));
    }
    const bool hasBoard = ofSouth.board > 0;
    left.board = hasBoard ? ofNorth.board : 0;
    const auto put = [&games](qsizetype seat, const Pairing& game) {
        seat < 0 ? games.append(game) : games.replace(seat, game);
    };
    put(first, {south, north, hasBoard ? ofSouth.board : ofNorth.board});
    put(second, left);
    games.removeIf([](const Pairing& game) { return game.south == Pairing::nobody; });
    system == System::KnockOut ? numberBoards(games) : arrangeBoards(games);
    for (const int entrant : {south, north}) {
        if (has(entrant)) {
            next.entrants[entrant].absences.remove(round);
        }
    }
    return become(std::move(next));
}

bool Tournament::canPairByHand(int round) const
{
    return system == System::Swiss || (system == System::KnockOut && round == 0);
}

bool Tournament::isUnderWay(int round) const
{
    return round == roundsPaired() - 1 && !isComplete(rounds.value(round));
}

Tournament::Edit Tournament::checkIsNew(const Entrant& entrant, int ownSeed) const
{
    if (const qsizetype same = indexOf(entrants, entrant.player); same >= 0 && same != ownSeed) {
        return tl::unexpected(tr("%1 is in the tournament already.").arg(entrants[same].name()));
    }
    return {};
}

Tournament::Edit Tournament::checkIsFree(int entrant, int round) const
{
    if (rounds[round].value(seatOf(rounds[round], entrant)).isBegun()) {
        return tl::unexpected(tr("The game of %1 in that round has begun or has a result. Clear it first.")
                                  .arg(entrants[entrant].name()));
    }
    return {};
}

/// Pairs those who are there and have no opponent in the last round. A bye that is left stays one.
void Tournament::seatWaiting()
{
    const int last = roundsPaired() - 1;
    Round& round = rounds[last];
    QList<int> waiting;
    for (const Pairing& game : std::as_const(round)) {
        if (game.isBye() && !entrants[game.south].withdrawn) {
            waiting << game.south;
        }
    }
    waiting << unpaired(last);
    waiting.removeIf([&](int entrant) { return entrants[entrant].absences.contains(last); });
    while (!waiting.isEmpty()) {
        const int one = waiting.takeFirst();
        const auto other = std::ranges::find_if(waiting, [&](int next) { return !haveMet(one, next, last); });
        if (other != waiting.end()) {
            const Pairing game = seated(rounds.first(last), one, *other);
            round.removeIf([&game](const Pairing& bye) { return game.has(bye.south); });
            round << game;
            waiting.erase(other);
        }
    }
    arrangeBoards(round);
}

} // namespace sowstone
