#include "tests/support/cli_process.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "tests/support/user_folders.h"

#include <QProcess>

using namespace sowstone;
using namespace sowstone::test;

class NetworkCommandsTest : public QObject {
    Q_OBJECT

    /// A terminal with a library of its own.
    class Terminal : public QProcess {
    public:
        Terminal(const QString& folder, const QStringList& arguments)
        {
            QProcessEnvironment own = QProcessEnvironment::systemEnvironment();
            own.insert("XDG_DATA_HOME", folder);
            setProcessEnvironment(own);
            start(cliPath(), arguments);
        }

        /// Waits for `words`, and returns all before them that it has not returned yet.
        QString until(const QString& words)
        {
            while (!m_text.contains(words) && waitForReadyRead()) {
                m_text += QString::fromUtf8(readAllStandardOutput());
            }
            const qsizetype at = m_text.indexOf(words);
            return at < 0 ? "MISSING" : std::exchange(m_text, m_text.mid(at + words.size())).left(at);
        }

        void type(const QByteArray& lines)
        {
            write(lines);
            waitForBytesWritten();
        }

        int status() { return waitForFinished(60'000) || state() == NotRunning ? exitCode() : -1; }

    private:
        QString m_text;
    };

    [[nodiscard]] QString gamesIn(const QString& folder) const
    {
        QStringList rows;
        for (const GameSummary& game : TestLibrary(m_home->path(folder + "/sowstone/library.sqlite")).games()) {
            rows << QStringList{game.south.kindName(), game.north.kindName(), game.moves,
                                game.outcome ? "over" : "open"}
                        .join(' ');
        }
        return rows.join('|');
    }

    std::optional<UserFolders> m_home;

private slots:
    void init() { m_home.emplace(); }

    void twoComputersPlayAndBothExit()
    {
        Terminal host(m_home->path("a"), {"host", "--as", "cpu:2", "--clock", "5+1", "--listen", "127.0.0.1"});
        Terminal guest(m_home->path("b"), {"join", host.until("\n"), "--as", "cpu:1"});
        QCOMPARE(guest.status(), 0);
        QCOMPARE(host.status(), 0);
        QVERIFY(gamesIn("a").endsWith("over"));
        QCOMPARE(gamesIn("b").replace("remote cpu", "cpu remote"), gamesIn("a"));
    }

    void peopleGoOnAfterAKillWithOffers()
    {
        const QStringList hosting{"host", "--as", "Ada", "--rules", "oware"};
        std::optional<Terminal> host(std::in_place, m_home->path("a"), hosting);
        const QString invitation = host->until("\n");
        Terminal guest(m_home->path("b"), {"join", invitation, "--as", "Bo"});
        host->type("hint\nF\n");
        QVERIFY(host->until("Ada played").contains("The coach is off"));
        host->kill();
        host->waitForFinished();
        guest.type("f\n");

        host.emplace(m_home->path("a"), hosting);
        QCOMPARE(host->until("\n"), invitation);
        QVERIFY(host->until("Bo played") != "MISSING");
        host->type("undo\n");
        QVERIFY(guest.until("Do you agree?") != "MISSING");
        guest.type("y\n");
        host->type("A\n");
        QVERIFY(guest.until("Ada played 1") != "MISSING");
        guest.type("resign\n");
        QCOMPARE(guest.status(), 0);
        QCOMPARE(host->status(), 0);
        QCOMPARE(gamesIn("a") + '|' + gamesIn("b"), "person remote A over|remote person A over");
    }

    void mistakesAreNamed()
    {
        QCOMPARE(runCli({"join", "nonsense", "--as", "Bo"}).status, 2);
        QCOMPARE(runCli({"host", "--as", "Ada", "--listen", "here"}).status, 2);
        Terminal host(m_home->path("a"), {"host", "--as", "Ada"});
        const QString place = host.until("\n").section('/', 0, 0);
        const CliRun wrong = runCli({"join", place + "/0000-0000", "--as", "Bo"});
        QVERIFY2(wrong.status == 1 && wrong.err.contains("The code is wrong"), qPrintable(wrong.err));
        const CliRun taken = runCli({"host", "--as", "Cy", "--port", place.section(':', 1)});
        QVERIFY2(taken.status == 1 && taken.err.contains("Could not open port"), qPrintable(taken.err));
        host.kill();
        host.waitForFinished();
    }
};

SOWSTONE_SUITE(network_commands, NetworkCommandsTest)
#include "network_commands_test.moc"
