#include "app/tournament/ranking.h"
#include "app/tournament/schedules.h"
#include "tests/support/suite.h"
#include "tests/support/tournaments.h"

using namespace sowstone;
using namespace sowstone::test;

class SeatingTest : public QObject {
    Q_OBJECT

    using System = Tournament::System;
    using enum Pairing::Result;

    /// The first round's boards and players.
    static QString seats(const Tournament& tournament)
    {
        QStringList rows;
        for (const QStringList& row : TournamentTables::pairings(tournament, 0).rows) {
            rows << row[0] + ' ' + row[1] + ' ' + row[3];
        }
        return rows.join('|');
    }

    static Tournament::Edit editAtRandom(Tournament& tournament, std::mt19937& random)
    {
        const auto any = [&random](qsizetype bound) {
            return static_cast<int>(random() % static_cast<unsigned>(std::max<qsizetype>(bound, 1)));
        };
        const int round = any(4) == 0 ? any(tournament.roundsPaired()) : tournament.currentRound();
        const int one = any(tournament.size());
        const int other = any(tournament.size() + 1) - 1;
        switch (any(12)) {
        case 0:
            return tournament.admit({{.name = QString("L%1").arg(tournament.size())}});
        case 1:
            return tournament.setWithdrawn(one, !tournament.entrants[one].withdrawn);
        case 2:
            return tournament.setAbsence(one, round,
                                         other % 3 == 0 ? std::nullopt : std::optional(Absence::HalfPoint));
        case 3:
            return tournament.pairByHand(round, one, other);
        case 4:
            return tournament.unpairRound();
        case 5:
            return tournament.pairRound();
        default:
            const auto result = static_cast<Pairing::Result>(any(7));
            return tournament.setResult(round, any(tournament.rounds[round].size()), result);
        }
    }

private slots:
    void aLatecomerPlaysWhoeverIsFree()
    {
        Tournament tournament = begunTournament(System::Swiss, 5, 3);
        QVERIFY(tournament.admit({{.name = "Ada"}}) && tournament.admit({{.name = "Bo"}}));
        QCOMPARE(seats(tournament), "1 P1 P3|2 P4 P2|3 P5 Ada| Bo Not paired");
        QVERIFY(tournament.admit({{.name = "Cy"}}));
        QCOMPARE(seats(tournament).section('|', 3), "4 Bo Cy");
        QVERIFY(tournament.admit({{.name = "ADA"}}).error().contains("Ada is in the tournament already"));

        playRound(tournament, 0);
        QVERIFY(tournament.admit({{.name = "Di"}}) && tournament.setAbsence(8, 0, Absence::HalfPoint) &&
                tournament.pairRound());
        QVERIFY(seatOf(tournament.rounds[0], 8) < 0 && seatOf(tournament.rounds[1], 8) >= 0);
        QCOMPARE(pointsOf(scoreCards(tournament)[8]), 0.5);
        playOut(tournament);
        QVERIFY(tournament.admit({{.name = "Ed"}}).error().contains("over"));
    }

    void anAbsenceLeavesTheOtherBoardsAsTheyAre()
    {
        Tournament tournament = begunTournament(System::Swiss, 6, 3);
        QVERIFY(tournament.setAbsence(0, 0, Absence::HalfPoint));
        QCOMPARE(seats(tournament), "2 P5 P2|3 P3 P6| P4 Bye| P1 Absent, ½ point");
        QVERIFY(tournament.setAbsence(5, 0, Absence::NoPoint));
        QCOMPARE(seats(tournament), "1 P3 P4|2 P5 P2| P1 Absent, ½ point| P6 Absent");
        QVERIFY(tournament.setResult(0, 0, Draw));
        QVERIFY(tournament.setAbsence(2, 0, Absence::NoPoint).error().contains("P3"));
        QVERIFY(tournament.setAbsence(0, 0, {}) && tournament.setAbsence(5, 0, {}));
        QCOMPARE(seats(tournament), "1 P3 P4|2 P5 P2|3 P1 P6");
    }

    void anAbsenceIsForOneRoundOnly()
    {
        Tournament tournament = begunTournament(System::Swiss, 6, 3);
        QVERIFY(tournament.setAbsence(0, 1, Absence::HalfPoint));
        playOut(tournament);
        QCOMPARE(tournament.unpaired(1), QList{0});
        QVERIFY(tournament.unpaired(2).isEmpty());
        QCOMPARE(pointsOf(scoreCards(tournament)[0]), 2.5);
    }

    void aRoundNeedsTwoPlayers()
    {
        Tournament tournament = begunTournament(System::Swiss, 3, 3);
        QVERIFY(tournament.setAbsence(0, 1, Absence::NoPoint) && tournament.setAbsence(1, 1, Absence::NoPoint));
        playRound(tournament, 0);
        QVERIFY(tournament.pairRound().error().contains("Fewer than two") && !tournament.isOver());
    }

    void aPairingIsChangedByHand()
    {
        Tournament tournament = begunTournament(System::Swiss, 7, 3);
        QVERIFY(tournament.pairByHand(0, 3, 0));
        QCOMPARE(seats(tournament), "1 P4 P1|2 P5 P2|3 P3 P6| P7 Bye");
        QVERIFY(tournament.pairByHand(0, 3, 5));
        QCOMPARE(seats(tournament), "1 P4 P6|2 P5 P2|3 P1 P3| P7 Bye");
        QVERIFY(tournament.pairByHand(0, 6, 1));
        QCOMPARE(seats(tournament), "1 P4 P6|2 P7 P2|3 P1 P3| P5 Bye");
        QVERIFY(tournament.setResult(0, 0, Draw) && tournament.pairByHand(0, 0, 3).error().contains("P4"));
        QVERIFY(tournament.pairByHand(0, 0, Pairing::nobody));
        QCOMPARE(tournament.rounds[0].size(), 5);
    }

    void theRoundsAreChangedButNeverBelowThosePaired()
    {
        Tournament tournament = begunTournament(System::Swiss, 8, 2);
        playOut(tournament);
        TournamentOptions options = tournament.options;
        options.swissRounds = 4;
        QVERIFY(tournament.configure({}, options) && tournament.announced.isEmpty() &&
                tournament.canPairRound());
        options.swissRounds = 1;
        QVERIFY(tournament.configure({}, options) && tournament.roundsInAll() == 2 &&
                !tournament.announced.isEmpty());
    }

    void aRoundRobinsLatecomerMeetsEveryone()
    {
        for (int players = 3; players <= 14; ++players) {
            for (int played = 0; played < std::min(players - 1, 3); ++played) {
                Tournament tournament = begunTournament(System::RoundRobin, players);
                for (int round = 0; round < played; ++round) {
                    playRound(tournament, round);
                }
                const QList<Round> before = tournament.rounds.first(played);
                QVERIFY(tournament.admit({{.name = "Ada"}}) && tournament.admit({{.name = "Bo"}}));
                QCOMPARE(tournament.rounds.first(played), before);
                QCOMPARE(tournamentFrom(toJson(tournament)), tournament);
                QVERIFY2(tournament.roundsPaired() <= players + played + 5,
                         qPrintable(QString::number(players)));
                playOut(tournament);
                for (const Placing& placing : ranking(tournament)) {
                    QCOMPARE(placing.merit.first(), players + 1 - placing.entrant);
                }
            }
        }
    }

    void aKnockOutsLatecomerTakesAByesPlace()
    {
        Tournament tournament = begunTournament(System::KnockOut, 4);
        QVERIFY(tournament.admit({{.name = "P5"}}));
        QCOMPARE(tournament.rounds, begunTournament(System::KnockOut, 5).rounds);
        QVERIFY(tournament.setResult(0, 1, SouthWon) && tournament.admit({{.name = "Ada"}}));
        QCOMPARE(seats(tournament), "1 P5 P4|2 P3 Ada| P1 Bye| P2 Bye");
        QVERIFY(tournament.pairByHand(0, 1, 5));
        QCOMPARE(bracketOf(tournament)[0], QList({0, -1, 4, 3, 1, 5, 2, -1}));
        QVERIFY(tournament.admit({{.name = "Bo"}}) && tournament.admit({{.name = "Cy"}}));
        QVERIFY(tournament.admit({{.name = "Di"}}).error().contains("no free place"));
        playOut(tournament);
        QVERIFY(tournament.isOver() && ranking(tournament)[0].merit.first() == 3);
    }

    void noEditsLeaveAnyoneInTwoPlaces()
    {
        std::mt19937 random(9);
        for (int run = 0; run < 150; ++run) {
            Tournament tournament = begunTournament(static_cast<System>(run % 3), 3 + (run % 7), 4);
            for (int step = 0; step < 40; ++step) {
                const Tournament before = tournament;
                const Tournament::Edit done = editAtRandom(tournament, random);
                QVERIFY(done || tournament == before);
                QVERIFY2(tournamentFrom(toJson(tournament)) == tournament, qPrintable(toJson(tournament)));
                QCOMPARE(tournament.announced.isEmpty(), !tournament.isOver());
            }
        }
    }
};

SOWSTONE_SUITE(seating, SeatingTest)
#include "seating_test.moc"
