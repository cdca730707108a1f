#include "app/tournament/ranking.h"
#include "app/tournament/schedules.h"
#include "app/tournament/tables.h"
#include "tests/support/suite.h"
#include "tests/support/tournaments.h"

#include <set>

using namespace sowstone;
using namespace sowstone::test;

class TournamentPlayTest : public QObject {
    Q_OBJECT

    using System = Tournament::System;
    using enum Pairing::Result;

    /// How many pairings, byes too, had been made before.
    static int repeatsOf(const Tournament& tournament)
    {
        std::set<std::pair<int, int>> met;
        int repeats = 0;
        for (const Round& round : tournament.rounds) {
            for (const Pairing& game : round) {
                repeats += met.insert(std::minmax(game.south, game.north)).second ? 0 : 1;
            }
        }
        return repeats;
    }

    static int worstBalance(const Tournament& tournament)
    {
        int worst = 0;
        for (int entrant = 0; entrant < tournament.size(); ++entrant) {
            worst = std::max(worst, std::abs(SideRecord::of(tournament.rounds, entrant).balance));
        }
        return worst;
    }

private slots:
    void onlyThreeTo256CanPlay()
    {
        QVERIFY(begunTournament(System::Swiss, 2).rounds.isEmpty() &&
                begunTournament(System::KnockOut, 257).rounds.isEmpty());
        QCOMPARE(begunTournament(System::Swiss, 256, 8).rounds.value(0).size(), 128);
    }

    void inARoundRobinAllMeetOnceWithFairSides()
    {
        for (int players = 3; players <= 64; ++players) {
            const Tournament tournament = begunTournament(System::RoundRobin, players);
            const int seats = players + (players % 2);
            QCOMPARE(tournament.rounds.size(), seats - 1);
            QCOMPARE(tournament.rounds.last().size(), seats / 2);
            QCOMPARE(repeatsOf(tournament), 0);
            QCOMPARE(worstBalance(tournament), 1 - (players % 2));
        }
    }

    void tiesAreBrokenAsUsual()
    {
        // P2 beats P1, who beats the rest, and P2 loses to P4.
        Tournament tournament = begunTournament(System::RoundRobin, 4);
        playOut(tournament, [](const Pairing& game) {
            const bool upset = game.has(1) && !game.has(2);
            const int winner = !upset ? std::min(game.south, game.north) : game.has(0) ? 1 : 3;
            return winner == game.south ? SouthWon : NorthWon;
        });
        QCOMPARE(rowsOf(TournamentTables::standings(tournament)),
                 "1,P2,2,1,3,2|2,P1,2,2,2,2|3,P3,1,1,1,1|4,P4,1,2,2,1");
        QCOMPARE(rowsOf(TournamentTables::crossTable(tournament)),
                 "1,P2,2,×,1,1,0|2,P1,2,0,×,1,1|3,P3,1,0,0,×,1|4,P4,1,1,0,0,×");
    }

    void aKnockOutGivesByesToTheBestSeedsWhoMeetLast()
    {
        for (int players = 3; players <= 64; ++players) {
            Tournament tournament = begunTournament(System::KnockOut, players);
            const auto byes = std::ranges::count_if(tournament.rounds[0], &Pairing::isBye);
            QVERIFY(std::ranges::all_of(tournament.rounds[0], [&](const Pairing& game) {
                return game.isBye() == (game.south < byes);
            }));
            playOut(tournament);
            QCOMPARE(tournament.rounds.size(), tournament.roundsInAll());
            QVERIFY(tournament.rounds.last()[0].has(0) && tournament.rounds.last()[0].has(1));
            QCOMPARE(ranking(tournament)[0].entrant, 0);
            QCOMPARE(ranking(tournament)[2].rank, 3);
        }
    }

    void aDrawnKnockOutGameIsReplayedAndACorrectionLosesNoResult()
    {
        Tournament tournament = begunTournament(System::KnockOut, 4);
        const Pairing first = tournament.rounds[0][0];
        QVERIFY(tournament.setResult(0, 0, Draw));
        QCOMPARE(tournament.rounds[0][1], Pairing({first.north, first.south, 1}));
        playOut(tournament);
        const Tournament finished = tournament;
        QVERIFY(tournament.setResult(0, 1, SouthWon).error().contains("Clear"));
        QCOMPARE(tournament, finished);
        QVERIFY(tournament.setResult(1, 0, Open) && tournament.setResult(0, 1, SouthWon));
        QVERIFY(tournament.rounds[1][0].has(3) && !tournament.isOver());
    }

    void swissPairsTopHalfWithBottomHalfAndThenByScore()
    {
        Tournament tournament = begunTournament(System::Swiss, 7, 2);
        QCOMPARE(tournament.rounds[0], Round({{0, 3, 1}, {4, 1, 2}, {2, 5, 3}, {6}}));
        playOut(tournament);
        QCOMPARE(rowsOf(TournamentTables::standings(tournament)).section('|', 0, 0), "1,P1,2,1,2,2,2");
        const QList<int> winners{0, 1, 2, 6};
        for (const Pairing& game : tournament.rounds[1]) {
            QCOMPARE(winners.contains(game.south), winners.contains(game.north));
        }
    }

    void swissNeverRepeatsEvenWhenAllMustMeet()
    {
        std::mt19937 random(18);
        const auto byChance = [&random](const Pairing&) {
            return std::array{SouthWon, NorthWon, Draw}.at(random() % 3);
        };
        for (int players = 3; players <= 10; ++players) {
            for (int run = 0; run < 6; ++run) {
                Tournament tournament = begunTournament(System::Swiss, players, 99);
                playOut(tournament, byChance);
                QCOMPARE(tournament.rounds.size(), Tournament::mostSwissRounds(players));
                QCOMPARE(repeatsOf(tournament), 0);
            }
        }
        for (const int players : {17, 33, 64}) {
            Tournament tournament = begunTournament(System::Swiss, players, 7);
            playOut(tournament, byChance);
            QCOMPARE(repeatsOf(tournament), 0);
            QVERIFY(worstBalance(tournament) <= 2);
        }
    }

    void nobodyHasASideThreeTimesRunningOrAPointWithoutAGameTwice()
    {
        std::mt19937 random(3);
        const auto byChance = [&random](const Pairing&) {
            return std::array{SouthWon, NorthWon, Draw, SouthWon, NorthWon, SouthWon, NorthWon, SouthByForfeit}
                .at(random() % 8);
        };
        for (int players = 7; players <= 40; ++players) {
            Tournament tournament = begunTournament(System::Swiss, players, players < 20 ? 5 : 7);
            playOut(tournament, byChance);
            for (const ScoreCard& card : scoreCards(tournament)) {
                QString sides;
                bool hadFreePoint = false;
                for (const CardLine& line : card) {
                    QVERIFY(!hadFreePoint || line.kind != CardLine::Kind::Bye);
                    hadFreePoint =
                        hadFreePoint || (line.kind != CardLine::Kind::Played && line.halfPoints == 2);
                    sides += line.kind != CardLine::Kind::Played ? "" : line.isSouth ? "S" : "N";
                }
                QVERIFY2(!sides.contains("SSS") && !sides.contains("NNN"), qPrintable(sides));
            }
        }
    }

    void aForfeitIsNoMeeting()
    {
        // The two who did not come are then the only ones without a point.
        Tournament tournament = begunTournament(System::Swiss, 4, 3);
        QVERIFY(tournament.setResult(0, 0, BothAbsent) && tournament.setResult(0, 1, Draw));
        QVERIFY(tournament.setWithdrawn(1, true) && tournament.setAbsence(3, 1, Absence::NoPoint));
        QVERIFY(tournament.admit({{.name = "P5"}}) && tournament.admit({{.name = "P6"}}));
        QVERIFY(tournament.setAbsence(4, 0, Absence::HalfPoint) &&
                tournament.setAbsence(5, 0, Absence::HalfPoint));
        QVERIFY(tournament.pairRound());
        QVERIFY(tournament.rounds[1].last().joinsSameAs(tournament.rounds[0][0]));
    }

    void teamMatesAreKeptApartIfAsked()
    {
        for (const bool apart : {false, true}) {
            Tournament tournament = begunTournament(System::Swiss, 16, 5);
            tournament.options.keepsGroupsApart = apart;
            for (int entrant = 0; entrant < tournament.size(); ++entrant) {
                tournament.entrants[entrant].group =
                    QString(entrant < 8 ? "school %1" : "School %1").arg(entrant % 4);
            }
            QVERIFY(tournament.begin());
            playOut(tournament);
            const auto hasMates = [](const Round& round) {
                return std::ranges::any_of(
                    round, [](const Pairing& game) { return game.south % 4 == game.north % 4; });
            };
            QCOMPARE(std::ranges::none_of(tournament.rounds, hasMates), apart);
        }
    }

    void aWithdrawalForfeitsAndIsNotPairedAgain()
    {
        Tournament tournament = begunTournament(System::Swiss, 6, 3);
        QVERIFY(tournament.setWithdrawn(0, true));
        QCOMPARE(tournament.resultOf(tournament.rounds[0][0]), NorthByForfeit);
        playOut(tournament);
        QVERIFY(std::ranges::none_of(tournament.rounds[1], [](const Pairing& game) { return game.has(0); }));
        QVERIFY(tournament.rounds[1].last().isBye() && tournament.setWithdrawn(0, false) &&
                tournament.isOver());
        QCOMPARE(tournamentFrom(toJson(tournament)), tournament);
    }

    void namesStayTextInCsv()
    {
        Tournament tournament = begunTournament(System::RoundRobin, 3);
        tournament.entrants[0].player.name = "=1+1, \"x\"";
        QVERIFY(asCsv(TournamentTables::standings(tournament)).contains("1,\"'=1+1, \"\"x\"\"\",0"));
    }

    void aDamagedTournamentIsNotOpened()
    {
        const QString json = toJson(begunTournament(System::RoundRobin, 3));
        QVERIFY(!tournamentFrom(QString(json).replace("\"south\":1", "\"south\":3")) &&
                !tournamentFrom(json.chopped(1)));
    }
};

SOWSTONE_SUITE(tournament_play, TournamentPlayTest)
#include "tournament_play_test.moc"
