#include "app/tournament/ranking.h"
#include "app/tournament/trf.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/tournaments.h"

using namespace sowstone;
using namespace sowstone::test;

class RankingTest : public QObject {
    Q_OBJECT

    using System = Tournament::System;
    using enum Pairing::Result;

    static QList<double> meritOf(const Tournament& tournament, int entrant)
    {
        const QList<Placing> placings = ranking(tournament);
        return std::ranges::find(placings, entrant, &Placing::entrant)->merit;
    }

private slots:
    void thoseWhoLeaveCountAsDrawingForTheirOpponents()
    {
        const Tournament tournament = *tournamentFrom(contentsOf(dataFile("faults/swiss-withdrawn.json")));
        QCOMPARE(rowsOf(TournamentTables::standings(tournament)).section('|', 0, 3),
                 "1,Ada,2.5,4,5,3.75,2|2,Bo,2.5,4,4.5,3.25,2|3,Dana,1.5,4,5,1.75,1|4,Cem,1.5,4,4.5,1.75,1");
    }

    /// Each event of the file is followed by the ranks and figures that FIDE's checker gave for it.
    void agreesWithFidesChecker()
    {
        const QStringList events = QString(contentsOf(dataFile("tie-breaks.txt"))).split("\n\n");
        QVERIFY(events.size() >= 20);
        for (const QString& event : events) {
            const auto read = Trf::read(event.section("Checker\n", 0, 0), "event", "kalah");
            QCOMPARE(checkerLines(read.value().tournament),
                     event.section("Checker\n", 1).trimmed().split('\n'));
        }
    }

    void aByeCountsWithItsRoundAndIsNoWin()
    {
        Tournament tournament = begunTournament(System::Swiss, 5, 2);
        QVERIFY(tournament.setResult(0, 0, SouthWon));
        QCOMPARE(meritOf(tournament, 4), QList({0.0, 0.0, 0.0, 0.0, 0.0}));
        QVERIFY(tournament.setResult(0, 1, Draw));
        QCOMPARE(meritOf(tournament, 4), QList({1.0, 0.0, 0.5, 0.5, 0.0}));
        QCOMPARE(meritOf(begunTournament(System::KnockOut, 3), 0), QList{0.0});
    }

    void thoseWhoHaveYetToMeetHaveNoDirectEncounter()
    {
        // Three have a point, and P1 has beaten P2. P3 may yet beat both.
        Tournament tournament = begunTournament(System::RoundRobin, 6);
        for (const auto& [winner, loser] : {std::pair(0, 1), std::pair(1, 4), std::pair(2, 5)}) {
            for (int round = 0; round < tournament.roundsPaired(); ++round) {
                const int seat = static_cast<int>(seatOf(tournament.rounds[round], winner));
                if (const Pairing game = tournament.rounds[round][seat]; game.has(loser)) {
                    QVERIFY(tournament.setResult(round, seat, game.south == winner ? SouthWon : NorthWon));
                }
            }
        }
        QCOMPARE(meritOf(tournament, 0).first(2), QList({1.0, 0.0}));
    }

    void theOrderOfTheTieBreaksDecides()
    {
        Tournament tournament = begunTournament(System::Swiss, 4, 1);
        QVERIFY(tournament.setResult(0, 0, SouthWon, Outcome::Score{30, 18}) &&
                tournament.setResult(0, 1, NorthWon, Outcome::Score{23, 25}));
        QVERIFY(tournament.configure({}, {1, {TieBreak::Stones, TieBreak::GamesAsNorth}}));
        QCOMPARE(rowsOf(TournamentTables::standings(tournament)),
                 "1,P1,1,30,0|2,P2,1,25,1|3,P4,0,23,0|4,P3,0,18,1");
        QVERIFY(tournament.configure({}, {1, {TieBreak::GamesAsNorth, TieBreak::Stones}}));
        QCOMPARE(ranking(tournament)[0].entrant, 1);
    }

    void aGroupHasThePointsOfItsBest()
    {
        Tournament tournament = begunTournament(System::RoundRobin, 6);
        const QStringList groups{"Hill", "Lake", "lake", "Lake", "Hill", ""};
        for (int entrant = 0; entrant < groups.size(); ++entrant) {
            tournament.entrants[entrant].group = groups[entrant];
        }
        tournament.options.countedPerGroup = 2;
        playOut(tournament);
        QCOMPARE(rowsOf(TournamentTables::groups(tournament)),
                 "1,Lake,7,|,P2,4,2|,P3,3,3|,P4,(2),4|2,Hill,6,|,P1,5,1|,P5,1,5");
    }
};

SOWSTONE_SUITE(ranking, RankingTest)
#include "ranking_test.moc"
