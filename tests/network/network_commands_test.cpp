#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "tests/support/user_folders.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>

#include <fcntl.h>

using namespace sowstone;
using namespace sowstone::test;

class NetworkCommandsTest : public QObject {
    Q_OBJECT

    /// A terminal with a library of its own.
    class Terminal : public QProcess {
    public:
        Terminal(const QString& folder, const QStringList& arguments, const QString& input = {})
        {
            if (!input.isEmpty()) {
                setStandardInputFile(input);
            }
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

    void aBackupHoldsNoSecretAndItsGameGoesOn_data()
    {
        QTest::addColumn<QString>("restored");
        QTest::newRow("the host's") << "a";
        QTest::newRow("the guest's") << "b";
        QTest::newRow("both") << "ab";
    }

    void aBackupHoldsNoSecretAndItsGameGoesOn()
    {
        QFETCH(QString, restored);
        const QStringList hosting{"host", "--as", "Ada", "--rules", "oware"};
        std::optional<Terminal> host(std::in_place, m_home->path("a"), hosting);
        const QString first = host->until("\n");
        std::optional<Terminal> guest(std::in_place, m_home->path("b"),
                                      QStringList{"join", first, "--as", "Bo"});
        const auto play = [&](const char* hosts, const char* guests) {
            host->type(hosts);
            guest->type(guests);
            return host->until("Bo played") != "MISSING";
        };
        QVERIFY(play("A\n", "a\n"));
        for (const QString side : restored) {
            QCOMPARE(Terminal(m_home->path(side), {"backup", m_home->path(side + ".sowstone")}).status(), 0);
            QByteArray kept = contentsOf(m_home->path(side + ".sowstone"));
            for (QDirIterator logs(m_home->path("state"), QDir::Files, QDirIterator::Subdirectories);
                 logs.hasNext();) {
                kept += contentsOf(logs.next());
            }
            const QFileInfo seat =
                QDir(m_home->path(side + "/sowstone/seats")).entryInfoList(QDir::Files).value(0);
            const QJsonDocument secrets = QJsonDocument::fromJson(contentsOf(seat.filePath()));
            for (const QString& secret :
                 {secrets["code"].toString(), secrets["key"].toString(), first.section('/', 1)}) {
                QVERIFY(!kept.contains(secret.toUtf8()));
            }
        }
        QVERIFY(play("B\n", "b\n"));
        for (Terminal* terminal : {&*host, &*guest}) {
            terminal->kill();
            terminal->waitForFinished();
        }
        for (const QString side : restored) {
            QCOMPARE(Terminal(m_home->path(side), {"restore", m_home->path(side + ".sowstone")}).status(), 0);
        }

        host.emplace(m_home->path("a"), hosting);
        const QString second = host->until("\n");
        QCOMPARE(second != first, restored.contains('a'));
        guest.emplace(m_home->path("b"), QStringList{"join", second, "--as", "Bo"});
        host->type("C\n");
        QVERIFY(guest->until("Ada played 3") != "MISSING");
        guest->type("resign\n");
        QVERIFY(guest->status() == 0 && host->status() == 0);
        QCOMPARE(
            gamesIn("a") + '|' + gamesIn("b"),
            QString("person remote %1 over|remote person %1 over").arg(restored == "ab" ? "AaC" : "AaBbC"));
    }

    void aGameThatRelease11LeftUnfinishedGoesOn()
    {
        // Its library has a hosted game and a joined one. The guest's copy makes the two one game.
        for (const char* side : {"a", "b"}) {
            writeFile(m_home->path(side) + "/sowstone/library.sqlite",
                      contentsOf(dataFile("../release/1.1/library.sqlite")));
        }
        Sql(m_home->path("b/sowstone/library.sqlite"))
            .runScript(
                "UPDATE games SET (rules, start, line, ply, clock, clock_times, link) = (SELECT rules, start, line, ply, "
                "clock, clock_times, json_set(link, '$.hosts', json('false')) FROM games WHERE id = 32) WHERE id = 33");
        const StoredGame left = *TestLibrary(m_home->path("a/sowstone/library.sqlite")).load(32);
        QStringList hosting{"host",     "--as",     left.south.name, "--rules", toQString(left.game.rules()),
                            "--listen", "127.0.0.1"};
        if (left.clock) {
            hosting << "--clock" << toQString(toString(left.clock->control));
        }
        Terminal host(m_home->path("a"), hosting);
        Terminal guest(m_home->path("b"), {"join", host.until("\n"), "--as", "Bo"});
        (left.game.position().toMove() == Side::South ? host : guest).type("resign\n");
        QVERIFY(guest.status() == 0 && host.status() == 0);
        const StoredGame ours = *TestLibrary(m_home->path("a/sowstone/library.sqlite")).load(32);
        const StoredGame theirs = *TestLibrary(m_home->path("b/sowstone/library.sqlite")).load(33);
        QVERIFY(ours.outcome() && ours.outcome() == theirs.outcome() && left.game.ply() > 0);
        QCOMPARE(movesOf(theirs.game), movesOf(left.game));
    }

    void aPersonAtAKeyboardIsHeardOutOfTurn()
    {
#ifdef Q_OS_LINUX
        QFile keyboard;
        QVERIFY(keyboard.open(posix_openpt(O_RDWR | O_NOCTTY), QFile::WriteOnly | QFile::Unbuffered,
                              QFile::AutoCloseHandle));
        std::array<char, 64> device{};
        QVERIFY(unlockpt(keyboard.handle()) == 0 &&
                ptsname_r(keyboard.handle(), device.data(), device.size()) == 0);
        Terminal host(m_home->path("a"), {"host", "--as", "Ada", "--rules", "oware"});
        Terminal guest(m_home->path("b"), {"join", host.until("\n"), "--as", "Bo"}, device.data());
        host.type("A\n");
        QVERIFY(guest.until("choose a pit") != "MISSING");
        keyboard.write("a\n");
        QVERIFY(guest.until("Bo played") != "MISSING");
        keyboard.write("b\nclaim\ndraw\n");
        for (const char* answer :
             {"It is your opponent's turn.", "If Ada stays away", "You have offered Ada a draw."}) {
            QVERIFY2(guest.until(answer) != "MISSING", answer);
        }
        keyboard.write("resign\n");
        QVERIFY(guest.status() == 0 && host.status() == 0);
        QCOMPARE(gamesIn("a"), "person remote Aa over");
#else
        QSKIP("It needs a pseudo-terminal");
#endif
    }

    void withoutARouterTheInvitationIsToTheLocalNetwork()
    {
        Terminal host(m_home->path("a"), {"host", "--as", "cpu:1", "--internet"});
        const QString invitation = host.until("\n");
        QVERIFY(host.readAllStandardError().contains("Your router did not answer. In its settings"));
        QCOMPARE(Terminal(m_home->path("b"), {"join", invitation, "--as", "cpu:1"}).status(), 0);
        QCOMPARE(host.status(), 0);
    }

    void mistakesAreNamed()
    {
        QCOMPARE(runCli({"join", "127.0.0.1:47653", "--as", "Bo"}).status, 2);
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
