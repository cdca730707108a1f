#include "app/library/leaderboard.h"
#include "app/library/people.h"
#include "app/library/tournament_history.h"
#include "app/records/stored_record.h"
#include "app/tournament/ranking.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/tournaments.h"
#include "tests/support/user_folders.h"

using namespace sowstone;
using namespace sowstone::test;

class TournamentStoreTest : public QObject {
    Q_OBJECT

    using System = Tournament::System;
    using enum Pairing::Result;

    static TournamentStore::Change entering(int index, Pairing::Result result,
                                            std::optional<Outcome::Score> stones = {})
    {
        return [=](Tournament& tournament) { return tournament.setResult(0, index, result, stones); };
    }

    static QString leaders(Sql& library)
    {
        QStringList rows;
        for (const Standing& one : Leaderboard(library).standings("kalah")) {
            rows << QString("%1 %2-%3-%4")
                        .arg(one.name)
                        .arg(one.tally.wins)
                        .arg(one.tally.draws)
                        .arg(one.tally.losses);
        }
        return rows.join('|');
    }

private slots:
    void aGamePlayedHereGivesItsResultAndAllAreExported()
    {
        const UserFolders home;
        TestLibrary library;
        TournamentStore store(library);
        const QUuid id = store.add(begunTournament(System::KnockOut, 4));
        StoredGame played = *library.load(*store.gameOf(id, 0, 0));
        QCOMPARE(*store.gameOf(id, 0, 0), played.id);
        played.game = finishedGame("a", "b", GameResult::NorthWon).game;
        QVERIFY(library.save(played));
        QVERIFY(store.change(id, [](Tournament& tournament) { return tournament.setResult(0, 1, SouthWon); }));

        const Tournament tournament = *store.load(id);
        QCOMPARE(rowsOf(TournamentTables::pairings(tournament)),
                 QString("1,1,P1,0 (%1),P4,1 (%2)|1,2,P3,1,P2,0|2,1,P4,,P3,")
                     .arg(played.outcome()->score->south)
                     .arg(played.outcome()->score->north));
        const std::string records = store.records(id).toStdString();
        const auto first = readRecord(records);
        const auto second = readRecord(records, first->next);
        QVERIFY(first->record->game.isOver() && first->record->tag("Event") == "Cup");
        QCOMPARE(second->record->result(), GameResult::SouthWon);
        QVERIFY(second->record->tag("South") == "P3" && !readRecord(records, second->next));
    }

    void aTournamentFollowsItsPeople()
    {
        const UserFolders home;
        TestLibrary library;
        TournamentStore store(library);
        const QUuid id = store.add(begunTournament(System::RoundRobin, 4));
        const auto names = [&] {
            QStringList all;
            const Tournament stored = store.load(id).value();
            for (const Entrant& entrant : stored.entrants) {
                all << entrant.name();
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

    void enteredResultsCountOnceAndAsIfTheyWerePlayedHere()
    {
        const UserFolders home;
        TestLibrary library;
        TournamentStore store(library);
        const QUuid id = store.add(begunTournament(System::Swiss, 6, 2));
        QVERIFY(store.change(id, entering(0, SouthWon, Outcome::Score{30, 18})) &&
                store.change(id, entering(2, SouthByForfeit)));
        QCOMPARE(leaders(library), "P1 1-0-0|P4 0-0-1");
        saveFinished(library, "Ada", "Bo", GameResult::SouthWon);
        const Standing entered = Leaderboard(library).standingOf("P1", "kalah");
        QCOMPARE(entered.rating.value, Leaderboard(library).standingOf("Ada", "kalah").rating.value);
        QVERIFY(entered.ratedGames == 1 && entered.bestScore == 30 && library.games().front().rated);

        QVERIFY(store.change(id, entering(0, NorthWon)));
        QCOMPARE(leaders(library), "Ada 1-0-0|P4 1-0-0|Bo 0-0-1|P1 0-0-1");
        QCOMPARE(library.games().size(), 2);
        QVERIFY(store.change(id, entering(0, NorthByForfeit)));
        QCOMPARE(leaders(library), "Ada 1-0-0|Bo 0-0-1");
        QVERIFY(store.change(id, entering(1, Draw)));
        store.remove(id);
        QCOMPARE(leaders(library), "Ada 1-0-0|Bo 0-0-1");
        QCOMPARE(library.games().size(), 1);
    }

    void aResultAgainstTheComputerCountsOnlyIfItWasPlayed()
    {
        const UserFolders home;
        TestLibrary library;
        Tournament tournament = begunTournament(System::Swiss, 4, 1);
        tournament.entrants[2].player = playerOf("cpu:8");
        QVERIFY(
            TournamentStore(library).change(TournamentStore(library).add(tournament), entering(0, SouthWon)));
        QVERIFY(library.games().isEmpty());
    }

    void aGameThatWasBegunHereTakesAnEnteredResultAndGivesItBack()
    {
        const UserFolders home;
        TestLibrary library;
        const QUuid id = TournamentStore(library).add(begunTournament(System::Swiss, 4, 1));
        StoredGame begun = *library.load(*TournamentStore(library).gameOf(id, 0, 0));
        begun.game = gameOf("kalah", {}, "A");
        QVERIFY(library.save(begun));
        TournamentHistory history(id);
        QVERIFY(history.change(library, entering(0, NorthWon)));
        QCOMPARE(leaders(library), "P3 1-0-0|P1 0-0-1");
        QVERIFY(library.games().size() == 1 && library.load(begun.id)->outcome());
        QVERIFY(history.go(library, TournamentHistory::Way::Undo));
        QVERIFY(leaders(library).isEmpty() && !library.load(begun.id)->outcome() &&
                library.load(begun.id)->game.ply() == 1);
    }

    void everyChangeIsUndoneAndRedoneWithItsRatings()
    {
        using enum TournamentHistory::Way;
        const UserFolders home;
        TestLibrary library;
        TournamentStore store(library);
        const QUuid id = store.add(begunTournament(System::Swiss, 5, 2));
        TournamentHistory history(id);
        const QList<TournamentStore::Change> changes{entering(0, SouthWon),
                                                     entering(0, Draw),
                                                     [](Tournament& one) { return one.admit({{.name = "Late"}}); },
                                                     entering(1, NorthWon),
                                                     entering(2, SouthWon),
                                                     [](Tournament& one) { return one.correct(0, {{.name = "Ada"}}); },
                                                     entering(0, Open),
                                                     entering(0, SouthWon),
                                                     &Tournament::pairRound};
        const auto state = [&] { return std::pair(*store.load(id), leaders(library)); };
        QList states{state()};
        for (const TournamentStore::Change& change : changes) {
            QVERIFY(history.change(library, change));
            states << state();
        }
        for (qsizetype step = changes.size() - 1; step >= 0; --step) {
            QCOMPARE(history.go(library, Undo)->canUndo, step > 0);
            QCOMPARE(state(), states[step]);
        }
        QVERIFY(library.games().isEmpty());
        for (qsizetype step = 1; step < states.size(); ++step) {
            QVERIFY(history.go(library, Redo));
            QCOMPARE(state(), states[step]);
        }
        QVERIFY(store.change(id, [](Tournament& one) { return one.setResult(1, 0, Draw); }));
        QVERIFY(history.go(library, Undo).error().contains("cannot be undone"));
    }

    void aCorrectedNameTakesOnlyThisTournamentsGames()
    {
        const UserFolders home;
        TestLibrary library;
        TournamentStore store(library);
        saveFinished(library, "P1", "Ada", GameResult::Draw);
        const QUuid id = store.add(begunTournament(System::Swiss, 4, 1));
        const auto naming = [](int entrant, const QString& name) {
            return [=](Tournament& one) { return one.correct(entrant, {{.name = name}}); };
        };
        QVERIFY(store.change(id, entering(0, SouthWon)) && store.change(id, naming(0, "Ada")));
        QVERIFY(store.change(id, naming(2, "cem")) && store.change(id, naming(2, "Cem")));
        QCOMPARE(leaders(library), "Ada 1-1-0|P1 0-1-0|Cem 0-0-1");
        QCOMPARE(People(library).find("P3"), 0);
        QVERIFY(store.change(id, naming(1, "ADA")).error().contains("already"));
    }

    void aNamesakeIsKnownAgainByTheirGroup()
    {
        const UserFolders home;
        TestLibrary library;
        Tournament first = begunTournament(System::Swiss, 4, 1);
        first.entrants[0] = {.player = {.name = "Sam Lee"}, .group = "Oak"};
        first.entrants[1] = {.player = {.name = "Sam Lee (2)"}, .group = "Hill"};
        first.entrants[2] = {.player = {.name = "Ada (12)"}, .group = "Hill"};
        TournamentStore(library).add(first);
        const auto names = [known = TournamentStore(library).namesakes()](const QString& name,
                                                                          const QString& group) {
            QStringList found = namesFor({.player = {.name = name}, .group = group}, known);
            found.sort();
            return found.join('|');
        };
        QCOMPARE(names("sam lee", "hill"), "Sam Lee (2)");
        QCOMPARE(names("Sam Lee", "Oak"), "Sam Lee");
        QCOMPARE(names("Sam Lee", "Lake"), "Sam Lee|Sam Lee (2)");
        QCOMPARE(names("Sam Lee", ""), "Sam Lee|Sam Lee (2)");
        QCOMPARE(names("Sam Lee (2)", "Lake") + names("P4", "") + names("Sam", "Hill") + names("Ada", "Hill"),
                 "");
    }

    void onlyATournamentThatGoesOnIsRunning()
    {
        const UserFolders home;
        TestLibrary library;
        TournamentStore store(library);
        const QUuid going = store.add(begunTournament(System::Swiss, 4, 1));
        Tournament over = begunTournament(System::Swiss, 3, 1);
        playOut(over);
        store.add(over);
        QCOMPARE(store.running().value().first, going);
        QCOMPARE(store.latest().value().size(), 3);
        static_cast<Sql&>(library).run("UPDATE tournaments SET updated_at = updated_at - 40 * 86400000");
        QVERIFY(!store.running());
    }

    void aTournamentThatAnEarlierReleaseFinishedKeepsItsWinner()
    {
        const UserFolders home;
        const QString file = home.path("old.sqlite");
        writeFile(file, contentsOf(dataFile("library-3.sqlite")));
        runSql(file, QString("INSERT INTO tournaments (updated_at, json) VALUES (9000000000000, '%1')")
                         .arg(QString(contentsOf(dataFile("faults/swiss-withdrawn.json")))));
        TestLibrary library(file);
        TournamentStore store(library);
        const QUuid id = store.all().first().first;
        const auto firstTwo = [&] {
            return rowsOf(TournamentTables::standings(*store.load(id))).section('|', 0, 1);
        };
        QCOMPARE(firstTwo(), "1,Bo,2.5,4,4.5,3.25,2|2,Ada,2.5,4,4,2.75,2");
        QVERIFY(store.change(id, [](Tournament& one) { return one.correct(1, {{.name = "Bob"}}); }));
        QVERIFY(store.change(id, [](Tournament& one) { return one.configure("Winter", one.options); }));
        QVERIFY(People(library).remove("Emre"));
        QCOMPARE(firstTwo(), "1,Bob,2.5,4,4.5,3.25,2|2,Ada,2.5,4,4,2.75,2");
        QVERIFY(Leaderboard(library).standingOf("Bob", "toguz").ratedGames == 0);

        QVERIFY(store.change(id, [](Tournament& one) { return one.configure({}, {3, {TieBreak::Buchholz}}); }));
        QCOMPARE(firstTwo(), "1,Ada,2.5,5|2,Bob,2.5,4.5");
    }
};

SOWSTONE_SUITE(tournament_store, TournamentStoreTest)
#include "tournament_store_test.moc"
