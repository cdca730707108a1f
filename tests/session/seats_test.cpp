#include "app/session/seat.h"
#include "app/support/background_task.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QSignalSpy>

using namespace sowstone;
using namespace sowstone::test;

/// How machines answer the offer of a draw, and how they fail.
class SeatsTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static std::optional<bool> answerOf(Seat& north, const Game& game)
    {
        QSignalSpy answered(&north, &Seat::answeredDraw);
        north.considerDraw(game, Side::North);
        return !answered.isEmpty() || answered.wait(patience) ? std::optional(answered[0][0].toBool())
                                                              : std::nullopt;
    }

    static std::unique_ptr<Seat> engineThatSays(const QString& lines)
    {
        return seatFor(*Player::outsideEngine(faultyEngine("\"says:" + lines + '"')), {});
    }

    UserFolders m_folders;

private slots:
    void theComputerTakesADrawUnlessTheRulesWouldGiveItAWin_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("cpu");
        QTest::addColumn<bool>("accepts");
        const QString songo = "0-0-0-0-0-3-2-0-0-0-0-0-3-2-";
        QTest::newRow("a proven lead of two only draws in Songo")
            << "songo" << "0-0-0-0-0-2-3-1-1-1-0-0-0-2-26-34-S" << "cpu:8" << true;
        QTest::newRow("so does a counted one of eight") << "songo" << songo + "26-34-S" << "cpu:1" << true;
        QTest::newRow("a lead of eighteen wins it") << "songo" << songo + "21-39-S" << "cpu:1" << false;
        const QString mangala = "1-1-1-0-0-0-1-1-1-0-0-0-";
        QTest::newRow("a set ahead and losing the last is a draw")
            << "mangala:sets=3" << mangala + "32-10-S-r3S-m0:1" << "cpu:4" << true;
        QTest::newRow("a set behind and winning the last is a draw")
            << "mangala:sets=3" << mangala + "10-32-S-r3S-m1:0" << "cpu:4" << true;
        QTest::newRow("two sets ahead outweigh a lost one")
            << "mangala:sets=5" << mangala + "32-10-S-r3S-m0:2" << "cpu:4" << false;
        QTest::newRow("with even sets the one in hand decides")
            << "mangala:sets=3" << mangala + "10-32-S-r3S-m1:1" << "cpu:4" << false;
        const QString namnam = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-r3S-";
        QTest::newRow("the pits won in Nam-nam are a lead") << "namnam" << namnam + "o2" << "cpu:1" << false;
        QTest::newRow("the pits lost are none") << "namnam" << namnam + "o10" << "cpu:1" << true;
    }

    void theComputerTakesADrawUnlessTheRulesWouldGiveItAWin()
    {
        QFETCH(QString, rules);
        QFETCH(QString, position);
        QFETCH(QString, cpu);
        QFETCH(bool, accepts);
        const Game game = gameOf(rules, position);
        QVERIFY(!game.isOver());
        QCOMPARE(answerOf(*seatFor(playerOf(cpu), {}), game), accepts);
    }

    void anEngineIsJudgedByTheScoreOfItsBestMove_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<bool>("accepts");
        const auto row = [](const char* name, const char* lines, bool accepts, const char* rules = "kalah") {
            QTest::newRow(name) << rules << lines << accepts;
        };
        row("even is a draw", "info score cp 0", true);
        row("a little ahead is not", "info score cp 1", false);
        row("a second line is not its choice", "info multipv 1 score cp 900|info multipv 2 score cp -300",
            false);
        row("the first line is", "info multipv 1 score cp -100|info multipv 2 score cp 300", true);
        row("a deeper score replaces the last", "info depth 1 score cp 900|info depth 2 score cp -5", true);
        row("at least behind may be ahead", "info score cp -50 lowerbound", false);
        row("a low lower bound takes nothing away", "info score cp 900|info score cp -50 lowerbound", false);
        row("a high lower bound raises the score", "info score cp -50|info score cp 200 lowerbound", false);
        row("at most behind is behind", "info score cp 900|info score cp -50 upperbound", true);
        row("a high upper bound adds nothing", "info score cp -50|info score cp 200 upperbound", true);
        row("a mate wins whatever the margin must be", "info score mate 3", false, "songo");
        row("being mated loses", "info score mate -3", true);
        row("nine stones only draw in Songo", "info score cp 900", true, "songo");
        row("ten win it", "info score cp 1000", false, "songo");
        row("free text is no score", "info score cp 900|info string score cp 0", false);
        row("a word is no score", "info score cp even", false);
        row("without a score it plays on", "info depth 1", false);
    }

    void anEngineIsJudgedByTheScoreOfItsBestMove()
    {
        QFETCH(QString, rules);
        QFETCH(QString, lines);
        QFETCH(bool, accepts);
        const auto seat = engineThatSays(lines);
        Game game = gameOf(rules, {}, "A");
        seat->beginTurn({.game = game}, 0);
        QCOMPARE(answerOf(*seat, game), accepts); // offered while it thinks
        QVERIFY(game.play(pitOf('a')));
        QCOMPARE(answerOf(*seat, game), accepts);
    }

    void anEnginesScoreHoldsOnlyForThePositionThatItSaw()
    {
        const auto seat = engineThatSays("info score cp -900");
        seat->beginTurn({.game = gameOf("kalah", {}, "A")}, 0);
        QVERIFY(QSignalSpy(seat.get(), &Seat::chose).wait(patience));
        QCOMPARE(answerOf(*seat, gameOf("kalah", {}, "Aa")), true);
        QCOMPARE(answerOf(*seat, gameOf("kalah", {}, "AaB")), false);
        QCOMPARE(answerOf(*seat, gameOf("kalah")), false);
    }

    void aSearchThatThrowsEndsInASentenceAndTheSeatCanTryAgain()
    {
        const auto seat = seatFor(playerOf("cpu:3"), {});
        QSignalSpy failed(seat.get(), &Seat::failed);
        seat->beginTurn({.game = unsearchableGame()}, 0);
        QVERIFY(failed.wait(patience));
        QCOMPARE(failed[0][0], "The computer could not choose a move. Something went wrong in Sowstone.");
        QCOMPARE(answerOf(*seat, unsearchableGame()), false);
        seat->beginTurn({}, 0);
        QVERIFY(QSignalSpy(seat.get(), &Seat::chose).wait(patience));
    }

    void aTaskNamesALackOfMemoryUnlessItWasCancelled()
    {
        QStringList causes;
        BackgroundTask task;
        for (int started = 0; started < 2; ++started) {
            task.start([](const auto& /*stop*/, const auto& /*post*/) { throw std::bad_alloc(); },
                       [&causes](const QString& cause) { causes << cause; });
        }
        QTRY_VERIFY_WITH_TIMEOUT(!causes.isEmpty(), patience);
        QCOMPARE(causes, QStringList{"There is not enough memory."});
    }
};

SOWSTONE_SUITE(seats, SeatsTest)
#include "seats_test.moc"
