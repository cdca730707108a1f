#include "app/library/leaderboard.h"
#include "app/library/results.h"
#include "app/library/tallies.h"
#include "app/records/stored_record.h"
#include "app/session/session.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QSignalSpy>

using namespace sowstone;
using namespace sowstone::test;
using namespace std::chrono_literals;

class SessionTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    /// A session whose moves are shown at once.
    struct Seated {
        explicit Seated(const StoredGame& stored)
        {
            session.setSaver(&saver);
            session.setSeed(1);
            connect(&session, &Session::moved, &session, &Session::proceed);
            session.open(stored);
        }

        void play(std::string_view letters)
        {
            for (const char letter : letters) {
                QVERIFY(session.play(session.game().ply(), pitOf(letter)));
                saver.flush();
            }
        }

        StoredGame saved()
        {
            saver.flush();
            return library.load(session.stored().id).value();
        }

        UserFolders folders;
        TestLibrary library;
        Library owner;
        GameSaver saver{owner};
        Session session;
    };

    static StoredGame between(const Player& north, const char* clock = "", const Game& game = Game())
    {
        const auto control = parseTimeControl(clock);
        return {.game = game,
                .south = playerOf("Ada"),
                .north = north,
                .clock = control ? std::optional(ClockState{*control}) : std::nullopt};
    }

private slots:
    void aResignationIsALossWhateverTheStoresSay()
    {
        Seated table(between(playerOf("Bo")));
        table.play("CFaBc");
        table.session.resign(Side::South);
        QCOMPARE(table.saved().outcome(),
                 (Outcome{.winner = Side::North, .reason = Outcome::Reason::Resignation}));
        QCOMPARE(table.session.play(5, pitOf('A')).error(), Refusal::GameOver);

        Leaderboard leaderboard(table.library);
        rebuildStandings(table.library);
        QCOMPARE(leaderboard.standings("kalah").front().name, "Bo");
        QCOMPARE(Tallies(table.library).headToHead("Ada", "kalah").front().tally.losses, 1);
        QVERIFY(recordText(table.saved()).contains("[Result \"0-1\"]\n[Termination \"resignation\"]"));
    }

    void everyEndingIsKeptInTheLibraryAndInARecord()
    {
        using enum Outcome::Reason;
        Seated table(between(playerOf("Bo")));
        for (const Outcome& outcome :
             {Outcome{Side::North, Resignation}, Outcome{{}, Agreement}, Outcome{Side::South, Time},
              Outcome{Side::North, Recorded}, Outcome{Side::North, Abandoned}, Outcome{{}, Abandoned}}) {
            StoredGame stored = between(playerOf("Bo"), "", gameOf("oware", {}, "AaBbC"));
            stored.declared = outcome;
            QVERIFY(table.library.save(stored));
            QCOMPARE(table.library.load(stored.id)->outcome(), outcome);
            writeFile(table.folders.path("game.ogn"), recordText(stored).toUtf8());
            const CliRun shown = runCli({"show", "--json", table.folders.path("game.ogn")});
            QVERIFY2(shown.out.contains('"' + toQString(toString(outcome.reason)) + '"'),
                     qPrintable(shown.out + shown.err));
        }
    }

    void aRemoteMoveThatComesWithATakeBackIsStillShown()
    {
        StoredGame stored = between({.name = "Bo", .remote = true}, "", gameOf("oware", {}, "AaB"));
        stored.link = "{}";
        Session session;
        session.open(stored);
        QStringList shown;
        connect(&session, &Session::rewound, this, [&] {
            shown << "back to " + movesOf(session.game());
            session.proceed(); // as the window does
        });
        connect(&session, &Session::moved, this, [&] { shown << movesOf(session.game()); });
        stored.game = gameOf("oware", {}, "Ab");
        session.mirror(stored);
        QCOMPARE(shown, QStringList({"back to A", "Ab"}));
        QCOMPARE(session.phase(), Session::Phase::Showing);
    }

    void aResultIsFinalEvenIfAMoveIsTakenBack()
    {
        Seated table(between(playerOf("Bo")));
        table.play("CF");
        table.session.resign(Side::South);
        const qint64 resigned = table.saved().id;
        table.session.goTo(1);
        QVERIFY(!table.session.isOver() && table.saved().id != resigned && !table.saved().counts());
        QVERIFY(table.library.load(resigned)->outcome());
    }

    void aPersonAnswersADrawOrDeclinesItByMoving()
    {
        Seated table(between(playerOf("Bo")));
        const QSignalSpy offered(&table.session, &Session::drawOffered);
        const QSignalSpy declined(&table.session, &Session::drawDeclined);
        table.session.offerDraw(Side::South);
        table.play("AaCdE");
        table.session.answerDraw(true);
        QVERIFY(offered.size() == 1 && declined.size() == 1 && !table.session.isOver());
        table.session.offerDraw(Side::South);
        table.session.answerDraw(true);
        QCOMPARE(table.saved().outcome(), Outcome{.reason = Outcome::Reason::Agreement});
        QCOMPARE(Leaderboard(table.library).standings("kalah").front().tally.draws, 1);
    }

    void theComputerAcceptsADrawUnlessItIsAhead_data()
    {
        QTest::addColumn<QString>("cpu");
        for (const char* cpu : {"cpu:1", "cpu:4", "cpu:8", "cpu:depth=2", "cpu:random"}) {
            QTest::newRow(cpu) << cpu;
        }
    }

    void theComputerAcceptsADrawUnlessItIsAhead()
    {
        QFETCH(QString, cpu);
        for (const bool ahead : {false, true}) {
            const QString position = QString("1-1-1-0-0-0-1-1-1-0-0-0-%1-S").arg(ahead ? "10-30" : "30-10");
            Seated table(between(playerOf(cpu), "", gameOf("kalah", position)));
            table.session.offerDraw(Side::South);
            QTRY_VERIFY_WITH_TIMEOUT(!table.session.drawOffer(), patience);
            QCOMPARE(table.session.isOver(), !ahead);
        }
    }

    void aFlagLoses()
    {
        Seated table(between(playerOf("Bo"), "0.0005"));
        QVERIFY(QSignalSpy(&table.session, &Session::ended).wait(patience));
        QCOMPARE(table.saved().outcome(), (Outcome{.winner = Side::North, .reason = Outcome::Reason::Time}));
        QVERIFY(table.session.timeLeft(Side::South) == 0ms && table.session.timeLeft(Side::North) == 30ms);
    }

    void aMoveThatComesTooLateIsAFlagToo()
    {
        Seated table(between(playerOf("Bo"), "0.0005"));
        QTest::qSleep(40);
        table.play("A");
        QVERIFY(table.session.isOver() && table.session.game().ply() == 0);
    }

    void aClockLeavesOutTheTimeThatTheProgramWasSuspended()
    {
        Seated table(between(playerOf("Bo"), "0.05"));
        QTest::qSleep(3100);
        table.play("A");
        QVERIFY(!table.session.isOver() && table.session.game().ply() == 1);
    }

    void aClockAddsItsIncrementAndSurvivesAQuit()
    {
        Seated table(between(playerOf("Bo"), "10+600"));
        table.play("A");
        const auto south = table.session.timeLeft(Side::South);
        QVERIFY(south > 10min && south <= 20min);
        QTest::qSleep(20);
        table.session.pacer().setPaused(true);
        const auto north = table.session.timeLeft(Side::North);
        QTest::qSleep(20);
        QVERIFY(north <= 10min - 20ms && table.session.timeLeft(Side::North) == north);

        Session later;
        later.pacer().setPaused(true);
        later.open(table.saved());
        QVERIFY(later.timeLeft(Side::South) == south && later.timeLeft(Side::North) == north);
        later.goTo(0);
        QVERIFY(later.timeLeft(Side::South) == 10min && later.timeLeft(Side::North) == 10min);
        QVERIFY(recordText(table.saved()).contains("[TimeControl \"600+600\"]\n\n1. A { [%clk 0:"));
    }

    void theComputerCutsItsThinkingToItsClock()
    {
        Seated table(between(playerOf("cpu:depth=64"), "0.5", gameOf("toguz")));
        table.play("A");
        QTRY_VERIFY_WITH_TIMEOUT(table.session.game().ply() == 2 || table.session.isOver(), patience);
        QVERIFY(!table.session.isOver());
    }

    void heldMachinesMoveOneStepAtATime()
    {
        Seated table({.south = playerOf("cpu:random"), .north = playerOf("cpu:random")});
        table.session.pacer().setHeld(true);
        QSignalSpy moved(&table.session, &Session::moved);
        QVERIFY(!moved.wait(100));
        table.session.pacer().step();
        QVERIFY(moved.wait(patience));
        QVERIFY(!moved.wait(100));
        table.session.pacer().setHeld(false);
        QTRY_VERIFY_WITH_TIMEOUT(table.session.isOver(), patience);
    }

    void givingUpARatedGamePastItsFirstMovesIsAResignation()
    {
        Seated table(between(playerOf("cpu:1")));
        for (const auto& [moves, assisted, resigns] :
             {std::tuple("AaBb", false, false), std::tuple("AaBbD", true, false),
              std::tuple("AaBbD", false, true)}) {
            StoredGame stored = between(playerOf("cpu:1"), "", gameOf("oware", {}, moves));
            stored.assisted = assisted;
            QVERIFY(table.library.save(stored) && table.library.discard(stored.id));
            QCOMPARE(table.library.load(stored.id).has_value(), resigns);
        }
        QCOMPARE(Leaderboard(table.library).standings("oware").front().tally.losses, 1);
    }

    void anOutsideEnginePlaysAWholeGameAndIsStoredAsOne()
    {
        Seated table({.game = gameOf("kalah:pits=3,stones=2"),
                      .south = playerOf("cpu:1"),
                      .north = *Player::outsideEngine(soundEngine(), "Ada")});
        QTRY_VERIFY_WITH_TIMEOUT(table.session.isOver() || !table.session.failure().isEmpty(), patience);
        QCOMPARE(table.session.failure(), "");
        QCOMPARE(table.saved().north, (Player{.name = "Ada", .engine = QString()}));
        QCOMPARE(table.library.knownNames(), QStringList());
        QVERIFY(!contentsOf(table.library.file()).contains("uci"));
    }

    void anEngineThatFailsIsNamedWithTheCauseAndTheGameIsKept_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << "/nowhere/engine" << "could not be started";
        QTest::newRow("crash") << faultyEngine("crash") << "crashed";
        QTest::newRow("quit") << faultyEngine("quit") << "exit status 3";
        QTest::newRow("hang") << faultyEngine("hang") << "stopped answering";
        QTest::newRow("endless") << faultyEngine("endless") << "a line of more than a megabyte";
        QTest::newRow("illegal") << faultyEngine("illegal") << "\"<b>Z\", which is illegal";
    }

    void anEngineThatFailsIsNamedWithTheCauseAndTheGameIsKept()
    {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        Seated table(between(*Player::outsideEngine(command, "Bot"), "0.5"));
        table.play("A");
        QTRY_VERIFY_WITH_TIMEOUT(!table.session.failure().isEmpty(), patience);
        QVERIFY2(table.session.failure().contains("Bot") && table.session.failure().contains(cause),
                 qPrintable(table.session.failure()));
        QVERIFY(!table.session.runningClock() && !table.saved().outcome() && table.saved().game.ply() == 1);
    }

    void anEngineThatIsWordyOrMustBeToldToStopStillPlays()
    {
        for (const char* fault : {"flood", "slow"}) {
            Seated table(between(*Player::outsideEngine(faultyEngine(fault))));
            table.play("A");
            QTRY_COMPARE_WITH_TIMEOUT(table.session.game().ply(), 2U, patience);
            table.session.offerDraw(Side::South);
            QVERIFY(!table.session.isOver() && !table.session.drawOffer());
        }
    }

    void aStoredEngineRunsOnlyOnceItIsGivenACommand()
    {
        Seated table(between({.name = "Bot", .engine = QString()}));
        table.play("A");
        QTRY_VERIFY_WITH_TIMEOUT(table.session.failure().contains("Settings"), patience);
        table.session.retry(faultyEngine("flood"));
        QTRY_COMPARE_WITH_TIMEOUT(table.session.game().ply(), 2U, patience);
    }
};

SOWSTONE_SUITE(session, SessionTest)
#include "session_test.moc"
