#include "app/library/sql.h"
#include "tests/support/cli_process.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QJsonDocument>
#include <QProcess>

using namespace sowstone;
using namespace sowstone::test;

/// What the prompt offers besides moves.
class TerminalGameTest : public QObject {
    Q_OBJECT

    static QStringList play(const QString& north = "Bo", const QString& rules = "kalah")
    {
        return {"play", "--rules", rules, "--south", "Ada", "--north", north, "--seed", "1"};
    }
    static StoredGame lastGame() { return TestLibrary().load(TestLibrary().games().value(0).id).value(); }

    std::optional<UserFolders> m_folders;

private slots:
    void init() { m_folders.emplace(); }

    void aPlayerResigns()
    {
        const CliRun run = runCli(play(), "3\nResign\n");
        QVERIFY2(run.out.endsWith("Ada resigned. Game over: Bo wins.\n"), qPrintable(run.out));
        QCOMPARE(QJsonDocument::fromJson(runCli({"games", "--json"}).out.toUtf8())[0]["reason"], "resignation");
    }

    void aDrawIsDeclinedAndThenAgreed()
    {
        const CliRun run = runCli(play(), "draw\nn\nA\na\nC\nd\nE\ndraw\ny\n");
        QVERIFY(run.out.contains("Bo declines the draw.") && run.out.contains("Ada, do you accept a draw?"));
        QCOMPARE(lastGame().outcome(), Outcome{.reason = Outcome::Reason::Agreement});
        QVERIFY(lastGame().isRated());
    }

    void undoGoesBackToThePersonsTurnAndCostsTheRating()
    {
        const CliRun run = runCli(play("cpu:1"), "undo\n1\nundo\n3\n");
        QVERIFY(run.out.contains("no move to take back") && run.out.count("will not count") == 1);
        QCOMPARE(toString(lastGame().game.line()), "C");
        QVERIFY(!lastGame().counts());
    }

    void toguzIsPlayedAndToldInItsDigits()
    {
        // North's pits also keep their numbers across both rows.
        const CliRun run = runCli(play("Bo", "toguz"), "7\n6\n76\n9\n1\n10\n");
        for (const char* text :
             {"Ada played 76.", "Bo, choose a pit (1-9): Pit 6 is empty.", "Type one pit", "Bo played 98."}) {
            QVERIFY2(run.out.contains(text), text);
        }
        QVERIFY(!run.out.contains("1-18") && !run.out.contains(" 18 "));
        QCOMPARE(toString(lastGame().game.line()), "GiAa");
    }

    void aHintNamesTheBestPitAndCostsTheRating()
    {
        QVERIFY(runCli(play(), "hint\n3\n").out.contains("Hint: pit 3 (C)."));
        QVERIFY(!lastGame().counts());
    }

    void aFlagFallsWhileThePromptWaits()
    {
        QProcess program;
        program.start(cliPath(), play() + QStringList{"--clock", "0.002+0"});
        QVERIFY(program.waitForFinished(60'000));
        QVERIFY(program.readAll().endsWith("\nAda ran out of time. Game over: Bo wins.\n"));
        QVERIFY(lastGame().outcome()->reason == Outcome::Reason::Time);
        QCOMPARE(runCli(play() + QStringList{"--clock", "five"}).status, 2);
    }

    void aResultThatALockHeldUpIsSavedOnceItIsGone()
    {
        TestLibrary library;
        Sql lock(library.file());
        lock.run("BEGIN IMMEDIATE");
        QProcess program;
        program.setReadChannel(QProcess::StandardError);
        program.start(cliPath(), play("Bo", "kalah:pits=1,stones=2"));
        program.write("1\n");
        for (QByteArray said; !said.contains("not saved yet"); said += program.readAll()) {
            QVERIFY(program.waitForReadyRead(60'000));
        }
        lock.rollBack();
        QVERIFY(program.waitForFinished(60'000));
        QVERIFY(lastGame().outcome());
    }

    void anEngineThatFailsEndsTheCommandAndNotTheGame()
    {
        const CliRun run = runCli(
            {"play", "--rules", "kalah", "--south", "Ada", "--north-engine", faultyEngine("crash")}, "1\n");
        QVERIFY2(run.status == 1 && run.err.contains(QRegularExpression(
                                        R"(faulty_engine(\.exe)? has crashed\. The game so far is kept\.)")),
                 qPrintable(run.err));
        QCOMPARE(lastGame().north.kindName(), "engine");
    }

    void noShellSeesACommandAndNoNameIsOne()
    {
        const QString witness = m_folders->path("witness");
        const QString command =
            faultyEngine("; touch " + witness + " $(touch " + witness + ") > " + witness + " quit");
        QCOMPARE(runCli({"play", "--rules", "kalah", "--north", "Ada", "--south-engine", command}).status, 1);
        QCOMPARE(runCli(play("engine:touch witness"), "1\n7\n").status, 0);
        QVERIFY(!QFile::exists(witness) && lastGame().north.isPerson());
    }

    void anOutsideEnginePlaysAMatch()
    {
        const QStringList match{"match",   "--rules", "kalah:stones=2", "--second", "cpu:random",
                                "--pairs", "2",       "--time",         "20",       "--json"};
        const CliRun run = runCli(match + QStringList{"--first-engine", soundEngine()});
        QCOMPARE(run.err, "");
        QCOMPARE(QJsonDocument::fromJson(run.out.toUtf8())["pair_wins"], 2);

        const CliRun failed = runCli(match + QStringList{"--first-engine", faultyEngine("illegal")});
        QVERIFY2(failed.status == 1 && failed.out.isEmpty() && failed.err.contains("illegal") &&
                     failed.err.contains("[Variant"),
                 qPrintable(failed.err));
        QCOMPARE(runCli(match).status, 2);
    }
};

SOWSTONE_SUITE(terminal_game, TerminalGameTest)
#include "terminal_game_test.moc"
