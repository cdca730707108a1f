#include "tests/support/tournaments.h"

#include "app/tournament/ranking.h"

namespace sowstone::test {
namespace {

int below(std::mt19937& random, int bound)
{
    return static_cast<int>(random() % static_cast<unsigned>(bound));
}

void disturb(Tournament& event, std::mt19937& random)
{
    const int round = event.roundsPaired();
    for (int entrant = 0; entrant < event.size(); ++entrant) {
        const int luck = below(random, 100);
        if (luck < 8 && entrant > 2) {
            std::ignore =
                event.setAbsence(entrant, round - (luck == 0 ? 1 : 0), static_cast<Absence>(luck % 2));
        } else if (luck < 11 && entrant > 2) {
            std::ignore = event.setWithdrawn(entrant, !event.entrants[entrant].withdrawn);
        }
    }
    if (below(random, 6) == 0 && event.currentRound() < 3) {
        std::ignore = event.admit({{.name = QString("P%1").arg(event.size() + 1)}});
    }
}

} // namespace

Tournament begunTournament(Tournament::System system, int players, int rounds)
{
    Tournament tournament{.name = "Cup",
                          .rules = "kalah",
                          .system = system,
                          .options = {.swissRounds = rounds, .tieBreaks = Tournament::usualTieBreaks(system)}};
    for (int seed = 1; seed <= players; ++seed) {
        tournament.entrants.append({{.name = QString("P%1").arg(seed)}});
    }
    std::ignore = tournament.begin();
    return tournament;
}

Pairing::Result winBySeed(const Pairing& game)
{
    return game.south < game.north ? Pairing::Result::SouthWon : Pairing::Result::NorthWon;
}

void playRound(Tournament& tournament, int round, const ResultChooser& resultOf)
{
    for (int index = 0; index < tournament.rounds.at(round).size(); ++index) {
        const Pairing game = tournament.rounds.at(round).at(index);
        if (tournament.resultOf(game) == Pairing::Result::Open &&
            !tournament.setResult(round, index, resultOf(game))) {
            qFatal("A result was refused");
        }
    }
}

void playOut(Tournament& tournament, const ResultChooser& resultOf)
{
    for (int round = 0; round < tournament.roundsPaired(); ++round) {
        playRound(tournament, round, resultOf);
        std::ignore = tournament.pairRound();
    }
}

Tournament randomEvent(std::mt19937& random)
{
    using enum Pairing::Result;
    const bool isSwiss = below(random, 5) > 0;
    const int players = isSwiss ? 8 + below(random, 33) : 3 + below(random, 10);
    Tournament event = begunTournament(isSwiss ? Tournament::System::Swiss : Tournament::System::RoundRobin,
                                       players, 2 + below(random, std::min(players / 3, 8)));
    event.options.tieBreaks.clear();
    for (const TieBreakNames& names : TieBreakNames::all()) {
        if (names.tieBreak != TieBreak::Stones) {
            event.options.tieBreaks.insert(below(random, static_cast<int>(event.options.tieBreaks.size()) + 1),
                                           names.tieBreak);
        }
    }
    const auto byChance = [&random](const Pairing& /*game*/) {
        const int luck = below(random, 40);
        return luck < 5 ? std::array{SouthByForfeit, NorthByForfeit, BothAbsent}.at(luck % 3)
                        : std::array{SouthWon, NorthWon, SouthWon, NorthWon, Draw}.at(luck % 5);
    };
    while (!event.isOver()) {
        disturb(event, random);
        playRound(event, event.currentRound(), byChance);
        std::ignore = event.pairRound();
    }
    return event;
}

QString rowsOf(const Table& table)
{
    return asCsv(table).section('\n', 1).trimmed().replace("\r\n", "|");
}

QStringList checkerLines(const Tournament& tournament)
{
    QStringList lines(tournament.size());
    for (const Placing& placing : ranking(tournament)) {
        lines[placing.entrant] = QString("%1 %2").arg(placing.entrant + 1).arg(placing.rank);
        for (const double merit : placing.merit) {
            lines[placing.entrant] += ' ' + QString::number(merit);
        }
    }
    return lines;
}

} // namespace sowstone::test
