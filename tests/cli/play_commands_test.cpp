#include "tests/support/cli_process.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace sowstone::test;

/// The terminal game, `rules`, `apply` and `perft`.
class PlayCommandsTest : public QObject {
    Q_OBJECT

    UserFolders m_folders;

private slots:
    void withNoArgumentsItAsksForRulesAndNames()
    {
        const CliRun run = runCli({}, "2\nAda\nBo\n3\n");
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("1. Kalah:") && run.out.contains("2. Ayo:"));
        QVERIFY(run.out.contains("Ada, choose a pit (1-6):"));
        QVERIFY(run.out.contains("Ada, store: 1"));
        QVERIFY2(run.out.contains("Bo, choose a pit (7-12):"), "Ayo gives no extra turn");
    }

    void badAnswersGetTheirReasonAndAnotherPrompt()
    {
        const CliRun run = runCli({}, "99\n1\nAda\n ada \ncpu:9\nBo\n\n13\n7\nhello\n3\n3\n1 2\n");
        QCOMPARE(run.status, 0);
        for (const char* reason : {"Type a number from 1 to 29", "different names", "level must be from 1 to 8",
                                   "\"13\" is out of range", "Pit 7 is your opponent's",
                                   "\"hello\" is not a move", "Pit 3 is empty", "Type one pit"}) {
            QVERIFY2(run.out.contains(reason), reason);
        }
        QCOMPARE(run.out.count("Ada, choose a pit"), 8);
    }

    void inputMayEndAtAnyQuestion()
    {
        for (const char* input : {"", "1\n", "1\nAda\n", "1\r\nAda\r\nBo"}) {
            const CliRun run = runCli({}, input);
            QCOMPARE(run.status, 0);
            QCOMPARE(run.err, "");
        }
    }

    void aWholeGameIsAnnouncedAndRecorded()
    {
        const CliRun run =
            runCli({"play", "--rules", "kalah:pits=1,stones=2", "--south", "Cy", "--north", "Di"}, "1\n");
        QVERIFY2(run.out.contains("Game over: Di wins, 1-3."), qPrintable(run.out));
        QVERIFY(runCli({"leaderboard", "--rules", "kalah:pits=1,stones=2"}).out.contains("Di"));
    }

    void twoComputersPlayTheSameGameFromTheSameSeed()
    {
        const auto play = [](const char* seed) {
            return runCli({"play", "--rules", "oware", "--south", "cpu:2", "--north", "cpu:random", "--seed",
                           seed})
                .out;
        };
        QVERIFY(play("1").contains("Game over"));
        QCOMPARE(play("1"), play("1"));
        QVERIFY(play("1") != play("2"));
    }

    void applyTakesLettersRunTogetherOrNumbers()
    {
        const QStringList positions{"4-4-0-5-5-5-4-4-4-4-4-4-1-0-S", "4-4-0-5-5-0-5-5-5-5-4-4-2-0-N",
                                    "4-4-0-5-5-0-0-6-6-6-5-5-2-0-S"};
        QCOMPARE(runCli({"apply", "C", "F", "a"}).lines(), positions);
        QCOMPARE(runCli({"apply", "CFa"}).lines(), positions);
        QCOMPARE(runCli({"apply", "3", "6", "7"}).lines(), positions);
    }

    void positionsOnStandardInputAreAnsweredAtOnce()
    {
        QProcess process;
        process.start(cliPath(), {"perft", "--position", "-", "2"});
        process.write("4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\n");
        QVERIFY(process.waitForReadyRead());
        QCOMPARE(process.readLine().trimmed(), "35");
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 0);
    }

    void rulesListsTheGamesAndExplainsHouseRules()
    {
        QCOMPARE(QJsonDocument::fromJson(runCli({"rules", "--json"}).out.toUtf8()).array().size(), 112);
        const auto explained = QJsonDocument::fromJson(
            runCli({"rules", "--json", "kalah:stones=6,leftovers=owner,capture=none"}).out.toUtf8());
        QCOMPARE(explained["rules"].toString(), "kalah:capture=none,stones=6");
        QVERIFY(runCli({"rules", "kalah:capture=none"}).out.contains("No captures"));
        QVERIFY(runCli({"rules", "ayo"}).out.contains("Oware"));
    }

    void badInputExitsTwoAndNamesTheCause_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* arguments, const char* cause) {
            QTest::newRow(arguments) << QString(arguments) << QString(cause);
        };
        row("rules chess", "Unknown game \"chess\"");
        row("perft --rules kalah:colour=red 1", "Unknown option \"colour\"");
        row("perft --rules oware:capture=empty 1", "does not apply to oware");
        row("perft --rules kalah:pits=10 1", "\"10\" is not a value of the option \"pits\"");
        row("perft --rules kalah:pits 1", "has no value");
        row("perft --rules kalah:pits=2,pits=3 1", "given twice");
        row("perft --position 4-4-S 1", "has 15 fields");
        row("perft --rules kalah:pits=1 --position 4-x-0-0-S 1", "\"x\" in the position");
        row("perft --rules kalah:pits=1 --position 4-4-0-0-W 1", "not \"W\"");
        row("perft --rules kalah:pits=1 --position 200-56-0-0-S 1", "at most 255");
        row("perft --rules kalah:pits=1 --position 99999999999-0-0-0-S 1", "at most 255");
        row("perft --rules kalah:pits=2 --position X-1-1-1-0-0-S 1", "this game has none");
        row("perft --rules toguz:pits=3 --position X-X-1-1-1-1-0-0-S 1", "more than one tuzdyk");
        row("perft --rules toguz:pits=3 --position 1-1-X-1-1-1-0-0-S 1", "last pit");
        row("perft --rules toguz:pits=3 --position X-1-1-X-1-1-0-0-S 1", "same number");
        row("perft two", "DEPTH");
        row("perft --fast 1", "--fast");
        row("--rules oware perft 1", "--rules must come after the command");
        row("apply C C", "Move 2 (C): Pit C is empty");
        row("apply G", "out of range");
        row("play --south cpu:best", "not a computer player");
        row("juggle", "juggle");
    }

    void badInputExitsTwoAndNamesTheCause()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const CliRun run = runCli(arguments.split(' '));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
    }
};

SOWSTONE_SUITE(play_commands, PlayCommandsTest)
#include "play_commands_test.moc"
