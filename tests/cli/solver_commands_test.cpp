#include "tests/support/cli_process.h"
#include "tests/support/peak_memory.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <csignal>

using namespace sowstone::test;

class SolverCommandsTest : public QObject {
    Q_OBJECT

    std::optional<UserFolders> m_folders;

    static QJsonDocument json(const QStringList& arguments)
    {
        return QJsonDocument::fromJson(runCli(arguments + QStringList{"--json"}).out.toUtf8());
    }

    /// Returns the first answer, and leaves the program waiting for the next position.
    static QByteArray startSolving(QProcess& process, const QStringList& flags, const QByteArray& positions)
    {
        process.start(cliPath(), QStringList{"solve", "--position", "-"} + flags);
        process.write(positions);
        return process.waitForReadyRead(240000) ? process.readLine() : QByteArray();
    }

private slots:
    void init() { m_folders.emplace(); }

    void solvePrintsTheMarginAndABestMove()
    {
        const CliRun run = runCli({"solve", "--rules", "kalah:stones=3", "--threads", "2"});
        QCOMPARE(run.out, "2 E\n");
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 0);
    }

    void theBookAnswersTheUsualStart()
    {
        QCOMPARE(json({"solve"}).object(),
                 (QJsonObject{{"margin", 8}, {"move", "C"}, {"nodes", 0}, {"book", true}}));
    }

    void eachMoveGetsALine()
    {
        QCOMPARE(runCli({"solve", "--rules", "kalah:stones=3", "--each-move"}).lines(),
                 (QStringList{"-14 A", "-16 B", "-10 C", "-2 D", "2 E", "0 F"}));
        QCOMPARE(json({"solve", "--rules", "kalah:stones=1", "--each-move"}).array().size(), 6);
    }

    void eachLineOfInputGetsAnAnswerUntilOneIsBad()
    {
        const CliRun run = runCli({"solve", "--position", "-"}, "0-0-0-0-0-1-1-0-0-0-0-0-30-16-N\r\n"
                                                                "0-0-0-0-0-0-0-0-0-0-0-0-30-18-S\n"
                                                                "4-4-4\n");
        QCOMPARE(run.lines(), (QStringList{"-14 a", "12 -"}));
        QVERIFY(run.err.contains("Line 3"));
        QCOMPARE(run.status, 2);
    }

    void owareIsSolvedNearItsEndAndRefusedFarFromIt()
    {
        QCOMPARE(runCli({"solve", "--rules", "oware", "--position", "0-0-0-0-0-1-1-0-0-0-0-1-23-22-S"}).out,
                 "2 F\n");
        const CliRun run = runCli({"solve", "--rules", "oware", "--threads", "2"});
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains("reaches the end of the game"), qPrintable(run.err));
        QCOMPARE(run.status, 1);
    }

    void endgamesFillsTheCacheFolder()
    {
        const QJsonDocument built = json({"endgames", "--rules", "ayo", "--stones", "8", "--threads", "2"});
        QVERIFY(built["folder"].toString().startsWith(m_folders->path("cache")));
        QCOMPARE(QDir(built["folder"].toString()).entryList(QDir::Files).size(), 7);
        QVERIFY(runCli({"endgames", "--stones", "10"}).out.startsWith("0.3 MB in "));
    }

    void badRequestsNameTheirCause()
    {
        const QList<std::pair<QStringList, QString>> requests{
            {{"endgames", "--rules", "oanquan", "--stones", "8"}, "no endgame tables for oanquan"},
            {{"endgames", "--rules", "oware", "--stones", "21"}, "up to 20 stones"},
            {{"endgames", "--stones", "31"}, "--stones"},
            {{"endgames"}, "--stones"},
            {{"solve", "--memory", "1"}, "--memory"},
            {{"solve", "--memory", "32", "--threads", "200"}, "too little for 200 threads"},
            {{"solve", "--threads", "0"}, "--threads"},
        };
        for (const auto& [arguments, cause] : requests) {
            const CliRun run = runCli(arguments);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
            QCOMPARE(run.status, 2);
        }
    }

    void memoryIsATrueCap()
    {
#if !defined(Q_OS_LINUX) || defined(__SANITIZE_THREAD__) || defined(__SANITIZE_ADDRESS__) ||                   \
    __has_feature(address_sanitizer)
        QSKIP("This reads the peak of memory from /proc, which a sanitizer inflates");
#endif
        QCOMPARE(runCli({"endgames", "--stones", "15", "--threads", "2"}).status, 0);
        for (const int mebibytes : {32, 48}) {
            QProcess process;
            const QStringList flags{"--memory", QString::number(mebibytes), "--threads", "2"};
            QCOMPARE(startSolving(process, flags, "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S\n"), "2 E\n");
            const int peak = peakMebibytes(process.processId());
            QVERIFY2(peak > mebibytes / 2 && peak <= mebibytes, qPrintable(QString::number(peak)));
            process.closeWriteChannel();
            QVERIFY(process.waitForFinished());
        }
    }

    void ctrlCStopsASolveAndSaysWhatIsKnown()
    {
#ifdef Q_OS_UNIX
        QProcess process;
        const QByteArray easyThenHard = "0-0-0-0-0-1-1-0-0-0-0-0-0-0-S\n9-9-9-9-9-9-9-9-9-9-9-9-0-0-S\n";
        QCOMPARE(startSolving(process, {"--threads", "2"}, easyThenHard), "0 F\n");
        QVERIFY(!process.waitForFinished(1000));
        QCOMPARE(kill(static_cast<pid_t>(process.processId()), SIGINT), 0);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().contains("Stopped; the margin is from"));
#else
        QSKIP("This sends a POSIX signal");
#endif
    }
};

SOWSTONE_SUITE(solver_commands, SolverCommandsTest)
#include "solver_commands_test.moc"
