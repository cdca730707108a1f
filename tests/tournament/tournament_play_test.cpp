#include "app/library/people.h"
#include "app/library/tournament_store.h"
#include "app/records/stored_record.h"
#include "app/tournament/ranking.h"
#include "app/tournament/schedules.h"
#include "app/tournament/tables.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <set>

using namespace sowstone;
using namespace sowstone::test;

class TournamentPlayTest : public QObject {
    Q_OBJECT

    using System = Tournament::System;
    using enum Pairing::Result;

    static Tournament begun(System system, int players, int rounds = 0)
    {
        Tournament tournament{.name = "Cup", .rules = "kalah", .system = system, .swissRounds = rounds};
        for (int seed = 1; seed <= players; ++seed) {
            tournament.entrants.append({{.name = QString("P%1").arg(seed)}});
        }
        std::ignore = tournament.begin();
        return tournament;
    }

    static void playOut(Tournament& tournament, const std::function<Pairing::Result(const Pairing&)>& resultOf)
    {
        for (int round = 0; round < tournament.rounds.size(); ++round) {
            for (int board = 0; board < tournament.rounds[round].size(); ++board) {
                if (const Pairing game = tournament.rounds[round][board]; tournament.resultOf(game) == Open) {
                    QVERIFY(tournament.setResult(round, board, resultOf(game)));
                }
            }
            tournament.pairRound();
        }
        QVERIFY(tournament.isOver());
    }

    static Pairing::Result bySeed(const Pairing& game) { return game.south < game.north ? SouthWon : NorthWon; }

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
            worst = std::max(worst, std::abs(sideBalance(tournament.rounds, entrant)));
        }
        return worst;
    }

    static QString textOf(const Table& table)
    {
        return asCsv(table).section('\n', 1).trimmed().replace("\r\n", "|");
    }

private slots:
    void onlyThreeToSixtyFourCanPlay()
    {
        QVERIFY(begun(System::Swiss, 2).rounds.isEmpty() && begun(System::KnockOut, 65).rounds.isEmpty());
    }

    void inARoundRobinAllMeetOnceWithFairSides()
    {
        for (int players = 3; players <= 64; ++players) {
            const Tournament tournament = begun(System::RoundRobin, players);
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
        Tournament tournament = begun(System::RoundRobin, 4);
        playOut(tournament, [](const Pairing& game) {
            const bool upset = game.has(1) && !game.has(2);
            const int winner = !upset ? std::min(game.south, game.north) : game.has(0) ? 1 : 3;
            return winner == game.south ? SouthWon : NorthWon;
        });
        QCOMPARE(textOf(TournamentTables::standings(tournament)),
                 "1,P2,2,1,3,2|2,P1,2,0,2,2|3,P3,1,1,1,1|4,P4,1,0,2,1");
        QCOMPARE(textOf(TournamentTables::crossTable(tournament)),
                 "1,P2,2,×,1,1,0|2,P1,2,0,×,1,1|3,P3,1,0,0,×,1|4,P4,1,1,0,0,×");
    }

    void aKnockOutGivesByesToTheBestSeedsWhoMeetLast()
    {
        for (int players = 3; players <= 64; ++players) {
            Tournament tournament = begun(System::KnockOut, players);
            const auto byes = std::ranges::count_if(tournament.rounds[0], &Pairing::isBye);
            QVERIFY(std::ranges::all_of(tournament.rounds[0], [&](const Pairing& game) {
                return game.isBye() == (game.south < byes);
            }));
            playOut(tournament, bySeed);
            QCOMPARE(tournament.rounds.size(), tournament.roundsInAll());
            QVERIFY(tournament.rounds.last()[0].has(0) && tournament.rounds.last()[0].has(1));
            QCOMPARE(ranking(tournament)[0].entrant, 0);
            QCOMPARE(ranking(tournament)[2].rank, 3);
        }
    }

    void aDrawnKnockOutGameIsReplayedAndACorrectionLosesNoResult()
    {
        Tournament tournament = begun(System::KnockOut, 4);
        const Pairing first = tournament.rounds[0][0];
        QVERIFY(tournament.setResult(0, 0, Draw));
        QCOMPARE(tournament.rounds[0][1], Pairing({first.north, first.south}));
        playOut(tournament, bySeed);
        const Tournament finished = tournament;
        QVERIFY(tournament.setResult(0, 1, SouthWon).error().contains("Clear"));
        QCOMPARE(tournament, finished);
        QVERIFY(tournament.setResult(1, 0, Open) && tournament.setResult(0, 1, SouthWon));
        QVERIFY(tournament.rounds[1][0].has(3) && !tournament.isOver());
    }

    void swissPairsTopHalfWithBottomHalfAndThenByScore()
    {
        Tournament tournament = begun(System::Swiss, 7, 2);
        QCOMPARE(tournament.rounds[0], Round({{0, 3}, {4, 1}, {2, 5}, {6}}));
        playOut(tournament, bySeed);
        QCOMPARE(textOf(TournamentTables::standings(tournament)).section('|', 0, 0), "1,P1,2,1,2,2,2");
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
                Tournament tournament = begun(System::Swiss, players, 99);
                playOut(tournament, byChance);
                QCOMPARE(tournament.rounds.size(), Tournament::mostSwissRounds(players));
                QCOMPARE(repeatsOf(tournament), 0);
            }
        }
        for (const int players : {17, 33, 64}) {
            Tournament tournament = begun(System::Swiss, players, 7);
            playOut(tournament, byChance);
            QCOMPARE(repeatsOf(tournament), 0);
            QVERIFY(worstBalance(tournament) <= 2);
        }
    }

    void aWithdrawalForfeitsAndIsNotPairedAgain()
    {
        Tournament tournament = begun(System::Swiss, 6, 3);
        QVERIFY(tournament.setWithdrawn(0, true));
        QCOMPARE(tournament.resultOf(tournament.rounds[0][0]), NorthByForfeit);
        playOut(tournament, bySeed);
        QVERIFY(std::ranges::none_of(tournament.rounds[1], [](const Pairing& game) { return game.has(0); }));
        QVERIFY(tournament.rounds[1].last().isBye() && tournament.setWithdrawn(0, false) &&
                tournament.isOver());
        QCOMPARE(tournamentFrom(toJson(tournament)), tournament);
    }

    void namesStayTextInCsv()
    {
        Tournament tournament = begun(System::RoundRobin, 3);
        tournament.entrants[0].player.name = "=1+1, \"x\"";
        QVERIFY(asCsv(TournamentTables::standings(tournament)).contains("1,\"'=1+1, \"\"x\"\"\",0"));
    }

    void aDamagedTournamentIsNotOpened()
    {
        const QString json = toJson(begun(System::RoundRobin, 3));
        QVERIFY(!tournamentFrom(QString(json).replace("\"south\":1", "\"south\":3")) &&
                !tournamentFrom(json.chopped(1)));
    }

    void aGamePlayedHereGivesItsResultAndAllAreExported()
    {
        const QTemporaryDir folder;
        TestLibrary library(folder.filePath("library.sqlite"));
        TournamentStore store(library);
        const QUuid id = store.add(begun(System::KnockOut, 4));
        StoredGame played = *library.load(*store.gameOf(id, 0, 0));
        QCOMPARE(*store.gameOf(id, 0, 0), played.id);
        played.game = finishedGame("a", "b", GameResult::NorthWon).game;
        QVERIFY(library.save(played));
        QVERIFY(store.change(id, [](Tournament& tournament) { return tournament.setResult(0, 1, SouthWon); }));

        const Tournament tournament = *store.load(id);
        QCOMPARE(textOf(TournamentTables::pairings(tournament)), "1,P1,0,P4,1|1,P3,1,P2,0|2,P4,,P3,");
        const std::string records = store.records(tournament).toStdString();
        const auto first = readRecord(records);
        const auto second = readRecord(records, first->next);
        QVERIFY(first->record->game.isOver() && first->record->tag("Event") == "Cup");
        QCOMPARE(second->record->result(), GameResult::SouthWon);
        QVERIFY(second->record->tag("South") == "P3" && !readRecord(records, second->next));
    }

    void aTournamentFollowsItsPeople()
    {
        const QTemporaryDir folder;
        TestLibrary library(folder.filePath("library.sqlite"));
        TournamentStore store(library);
        const QUuid id = store.add(begun(System::RoundRobin, 4));
        const auto names = [&] {
            QStringList all;
            const Tournament stored = store.load(id).value();
            for (const Tournament::Entrant& entrant : stored.entrants) {
                all << TournamentTables::nameOf(entrant.player);
            }
            return all.join(' ');
        };
        saveFinished(library, "Bo", "P1", GameResult::Draw);
        QVERIFY(People(library).rename("P1", "p2").error().contains("same tournament"));
        QVERIFY(People(library).rename("P1", "Ada") && People(library).merge("P2", "Bo") &&
                People(library).remove("P3"));
        QCOMPARE(names(), "Ada Bo Unnamed P4");
        QVERIFY(store.load(id)->entrants[2].withdrawn &&
                People(library).merge("Ada", "Bo").error().contains("same tournament"));
        QVERIFY(!static_cast<Sql&>(library).texts("SELECT json FROM tournaments").front().contains("P3"));

        const Pairing first = store.load(id)->rounds[0][1];
        QCOMPARE(library.load(*store.gameOf(id, 0, 1)).value().south.name, names().split(' ').at(first.south));
        QCOMPARE(People(library).find("P1"), 0);
    }
};

SOWSTONE_SUITE(tournament_play, TournamentPlayTest)
#include "tournament_play_test.moc"
