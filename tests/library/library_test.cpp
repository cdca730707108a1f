#include "app/library/game_store.h"
#include "app/library/leaderboard.h"
#include "app/text/strings.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <thread>

using namespace sowstone;
using namespace sowstone::test;
using enum GameResult;

class LibraryTest : public QObject {
    Q_OBJECT

    QString file() const
    {
        return m_folder.filePath(QString(QTest::currentTestFunction()) + "/library.sqlite");
    }

    static StoredGame begun(const QString& moves)
    {
        return {.game = gameOf("kalah", {}, moves), .south = playerOf("Ada"), .north = playerOf("cpu:3")};
    }

    static QStringList lines(TestLibrary& library)
    {
        QStringList moves;
        for (const GameSummary& game : library.games()) {
            moves << game.moves;
        }
        return moves;
    }

    static int gamesOfLeader(TestLibrary& library)
    {
        return Leaderboard(library).standings("kalah").value(0).tally.count();
    }

    QTemporaryDir m_folder;

private slots:
    void aGameComesBackWithItsStartAndWhatWasUndone()
    {
        StoredGame stored{.game = gameOf("kalah:pits=3", "1-2-3-4-5-6-7-8-N", "aB"),
                          .south = playerOf("'; DROP TABLE games; --"),
                          .north = playerOf("cpu:depth=4"),
                          .assisted = true};
        stored.game.undo();
        QVERIFY(TestLibrary(file()).save(stored));

        const auto loaded = TestLibrary(file()).load(stored.id);
        QVERIFY(loaded);
        QCOMPARE(toQString(loaded->game.rules()), "kalah:pits=3");
        QCOMPARE(toQString(loaded->game.start()), "1-2-3-4-5-6-7-8-N");
        QCOMPARE(toString(loaded->game.line()), "aB");
        QCOMPARE(loaded->game.ply(), 1U);
        QCOMPARE(loaded->south, stored.south);
        QCOMPARE(loaded->north, stored.north);
        QVERIFY(loaded->assisted);
        QCOMPARE(loaded->started, stored.started);
        QVERIFY(!TestLibrary(file()).load(stored.id + 1));
    }

    void startingAnotherGameKeepsTheFirst()
    {
        TestLibrary library(file());
        StoredGame first = begun("");
        StoredGame second = begun("B");
        QVERIFY(library.save(first) && library.save(second));
        saveFinished(library, "Ada", "Bo", Draw);
        QTest::qSleep(2);
        first.game.play(pitOf('C'));
        QVERIFY(library.save(first));

        QCOMPARE(movesOf(library.unfinished(9).back().game), "B");
        QCOMPARE(library.unfinished().size(), 1);
        QCOMPARE(library.unfinished().front().id, first.id);
        QCOMPARE(library.unfinished(9).size(), 2);
    }

    void aGameSavedMoveByMoveIsRecordedOnce()
    {
        TestLibrary library(file());
        StoredGame stored = finishedGame("Ada", "cpu:3", SouthWon);
        stored.game.goTo(0);
        do {
            QCOMPARE(gamesOfLeader(library), 0);
            QVERIFY(library.save(stored));
        } while (stored.game.redo());
        QVERIFY(library.save(stored));

        QCOMPARE(gamesOfLeader(library), 1);
        QCOMPARE(library.games().size(), 1);
        QVERIFY(library.games().front().rated);
        QVERIFY(library.unfinished().isEmpty());
    }

    void undoAfterTheEndStartsANewGameThatDoesNotCount()
    {
        TestLibrary library(file());
        StoredGame stored = saveFinished(library, "Ada", "cpu:3", NorthWon);
        const qint64 recorded = stored.id;
        stored.game = finishedGame("Ada", "cpu:3", SouthWon).game;
        QVERIFY(library.save(stored));

        QVERIFY(stored.id != recorded);
        QVERIFY(!stored.isRated());
        QCOMPARE(library.load(recorded)->game.position().result, NorthWon);
        QCOMPARE(gamesOfLeader(library), 1);
        QVERIFY(!library.discard(recorded));
    }

    void aHintIsRememberedEvenWithoutAMove()
    {
        TestLibrary library(file());
        StoredGame stored = begun("C");
        QVERIFY(library.save(stored));
        StoredGame otherCopy = stored;
        stored.assisted = true;
        QVERIFY(library.save(stored) && library.save(otherCopy));
        QVERIFY(otherCopy.assisted);
        QCOMPARE(library.games().size(), 1);
    }

    void twoCopiesThatPartWaysKeepBothLinesAndRateOne()
    {
        TestLibrary one(file());
        TestLibrary two(file());
        StoredGame first = begun("");
        QVERIFY(one.save(first));
        StoredGame second = two.unfinished().front();
        first.game.play(pitOf('A'));
        second.game.play(pitOf('B'));
        QVERIFY(one.save(first) && two.save(second));

        QCOMPARE(lines(one), QStringList({"B", "A"}));
        QVERIFY(first.isRated());
        QVERIFY(!second.isRated());
    }

    void twoCopiesThatEndAGameAlikeCountItOnce()
    {
        TestLibrary one(file());
        TestLibrary two(file());
        StoredGame first = finishedGame("Ada", "cpu:3", SouthWon);
        first.game.undo();
        QVERIFY(one.save(first));
        StoredGame second = two.unfinished().front();
        QVERIFY(first.game.redo() && second.game.redo());
        QVERIFY(one.save(first) && two.save(second));

        QCOMPARE(one.games().size(), 1);
        QCOMPARE(gamesOfLeader(one), 1);
    }

    void copiesThatWriteAtOnceLoseNothing()
    {
        constexpr int copies = 3;
        constexpr int gamesEach = 15;
        {
            std::vector<std::jthread> running;
            running.reserve(copies);
            for (int copy = 0; copy < copies; ++copy) {
                running.emplace_back([path = file()] {
                    TestLibrary library(path);
                    for (int game = 0; game < gamesEach; ++game) {
                        saveFinished(library, "Ada", "cpu:3", SouthWon);
                    }
                });
            }
        }
        TestLibrary library(file());
        QCOMPARE(library.games().size(), copies * gamesEach);
        QCOMPARE(gamesOfLeader(library), copies * gamesEach);
    }

    void anUnfinishedGameCanBeDiscarded()
    {
        TestLibrary library(file());
        StoredGame stored = begun("C");
        QVERIFY(library.save(stored));
        QVERIFY(library.discard(stored.id));
        QVERIFY(library.games().isEmpty());
    }

    void spellingsOfANameAreOnePlayer()
    {
        TestLibrary library(file());
        saveFinished(library, "Ada", "", SouthWon);
        saveFinished(library, "cpu:2", " aDA ", SouthWon);
        QCOMPARE(library.knownNames(), QStringList{"Ada"});
        QCOMPARE(gamesOfLeader(library), 2);
    }

    void gamesAreListedByPersonAndRules()
    {
        TestLibrary library(file());
        saveFinished(library, "Ada", "Bo", SouthWon, "oware");
        saveFinished(library, "Bo", "Cy", SouthWon, "oware");
        saveFinished(library, "Ada", "Cy", SouthWon);
        const GameStore games(library);
        QCOMPARE(games.idsOfPerson("bo"), QList<qint64>({2, 1}));
        QCOMPARE(games.idsOfPerson("Nobody"), QList<qint64>());
        QCOMPARE(games.rules(), QStringList({"kalah", "oware"}));
        QCOMPARE(games.rulesByUse(), QStringList({"oware", "kalah"}));
    }

    void aGameBrokenOffInItsFirstFewMovesDoesNotCount_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<Outcome::Reason>("reason");
        QTest::addColumn<bool>("counts");
        QTest::newRow("a draw before the first move") << "" << Outcome::Reason::Agreement << false;
        QTest::newRow("a resignation after four") << "CFaB" << Outcome::Reason::Resignation << false;
        QTest::newRow("a flag after one") << "C" << Outcome::Reason::Time << false;
        QTest::newRow("a draw after five") << "AaCdE" << Outcome::Reason::Agreement << true;
    }

    void aGameBrokenOffInItsFirstFewMovesDoesNotCount()
    {
        QFETCH(QString, moves);
        QFETCH(Outcome::Reason, reason);
        QFETCH(bool, counts);
        TestLibrary library(file());
        StoredGame stored = begun(moves);
        stored.declared = {.winner =
                               reason == Outcome::Reason::Agreement ? std::nullopt : std::optional(Side::South),
                           .reason = reason};
        QVERIFY(library.save(stored));
        QCOMPARE(library.games().front().rated, counts);
        QCOMPARE(Leaderboard(library).standings("kalah").size(), counts ? 1 : 0);
    }

    void onlyPeopleAndLevelsAreRated_data()
    {
        QTest::addColumn<QString>("south");
        QTest::addColumn<QString>("north");
        QTest::addColumn<bool>("rated");
        QTest::newRow("two people") << "Ada" << "Bo" << true;
        QTest::newRow("a level") << "cpu:8" << "Ada" << true;
        QTest::newRow("a set depth") << "Ada" << "cpu:depth=3" << false;
        QTest::newRow("the random player") << "Ada" << "cpu:random" << false;
        QTest::newRow("an unnamed person") << "Ada" << "" << false;
        QTest::newRow("oneself") << "Ada" << "ada" << false;
        QTest::newRow("two levels") << "cpu:1" << "cpu:2" << false;
    }

    void onlyPeopleAndLevelsAreRated()
    {
        QFETCH(QString, south);
        QFETCH(QString, north);
        QFETCH(bool, rated);
        QCOMPARE(wouldBeRated(playerOf(south), playerOf(north), Rules()), rated);
        TestLibrary library(file());
        saveFinished(library, south, north, SouthWon);
        QCOMPARE(library.games().front().rated, rated);
    }

    void aPositionSetUpByHandDoesNotCountButNorthFirstDoes()
    {
        StoredGame stored = begun("");
        stored.game = gameOf("kalah", "1-0-0-0-0-0-1-0-0-0-0-0-46-0-S");
        QVERIFY(!stored.counts());
        stored.game = gameOf("kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N");
        QVERIFY(stored.isRated());
    }
};

SOWSTONE_SUITE(library, LibraryTest)
#include "library_test.moc"
