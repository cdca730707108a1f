#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/peak_memory.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QProcess>
#include <QRegularExpression>

using namespace sowstone;
using namespace sowstone::test;

/// Talks to `sowstone-cli uci` as a client does.
class UciTest : public QObject {
    Q_OBJECT

    static constexpr int hangMs = 60'000;
    static constexpr const char* onlyC = "position fen 0-0-4-0-0-0-4-4-4-4-4-4-10-10-S";

    void send(const QByteArray& line) { m_engine.write(line + '\n'); }

    /// The next line that starts with `start`; empty if the engine ends or hangs first.
    QString await(const char* start)
    {
        for (;;) {
            while (!m_engine.canReadLine()) {
                if (!m_engine.waitForReadyRead(hangMs)) {
                    return {};
                }
            }
            m_heard << QString::fromUtf8(m_engine.readLine()).trimmed();
            if (m_heard.last().startsWith(start)) {
                return m_heard.last();
            }
        }
    }

    /// How many moves the engine has given by the time that it has read all that was sent.
    qsizetype movesGiven()
    {
        send("isready");
        return await("readyok").isEmpty() ? -1 : m_heard.filter(QRegularExpression("^bestmove")).size();
    }

    void restartWith(const QString& rules)
    {
        cleanup();
        m_engine.start(cliPath(), {"uci", "--rules", rules});
    }

    UserFolders m_folders;
    QProcess m_engine;
    QStringList m_heard;

private slots:
    void init()
    {
        m_heard.clear();
        m_engine.start(cliPath(), {"uci"});
    }

    void cleanup()
    {
        if (m_engine.state() != QProcess::NotRunning) {
            send("quit");
            QVERIFY(m_engine.waitForFinished(hangMs));
        }
        QCOMPARE(m_engine.exitStatus(), QProcess::NormalExit);
        QCOMPARE(m_engine.exitCode(), 0);
        QVERIFY2(!m_heard.contains(QString()), "a blank line ends Aualé's connection");
    }

    void playsAWholeGameAsAualeAsks()
    {
        send("uci");
        QVERIFY(await("id name").startsWith("id name Sowstone"));
        QCOMPARE(await("uciok"), "uciok");
        send("setoption name OwnBook value true\nucinewgame");
        for (Game game = gameOf("oware");;) {
            const QByteArray moves = QByteArray::fromStdString(movesOf(game).toStdString());
            send("position startpos" + (moves.isEmpty() ? moves : " moves " + moves) +
                 "\ngo depth 4 movetime 60000");
            const QString move = await("bestmove").section(' ', 1);
            if (game.isOver()) {
                QCOMPARE(move, "0000");
                break;
            }
            QCOMPARE(move.size(), 1);
            QVERIFY(game.play(pitOf(move[0].toLatin1())));
        }
        const QStringList infos = m_heard.filter("info");
        QVERIFY(!infos.isEmpty());
        QCOMPARE(infos.filter(QRegularExpression(
                     "^info depth [1-4] score cp -?\\d+ nodes [1-9]\\d* time \\d+ pv [A-Fa-f]+$")),
                 infos);
    }

    void givesAsManyLinesAsAreAskedForBestFirst()
    {
        send("setoption name MultiPV value 3");
        send("go depth 6");
        const QString best = await("bestmove").section(' ', 1);
        const QStringList lines = m_heard.filter("info depth 6 ");
        QCOMPARE(lines.size(), 3);
        QSet<QChar> moves;
        for (int rank = 0; rank < 3; ++rank) {
            QVERIFY(lines[rank].startsWith(QString("info depth 6 multipv %1 score cp ").arg(rank + 1)));
            QVERIFY(rank == 0 ||
                    lines[rank].section(' ', 7, 7).toInt() <= lines[rank - 1].section(' ', 7, 7).toInt());
            moves << lines[rank].section(' ', -1).front();
        }
        QCOMPARE(moves.size(), 3);
        QVERIFY(lines[0].section(' ', -1).startsWith(best));
    }

    void choosesOnlyAmongTheMovesThatItIsGiven_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QString>("move");
        QTest::newRow("past the book") << "oware" << QByteArray("go searchmoves A movetime 20") << "A";
        QTest::newRow("past the solver") << "kalah" << QByteArray("go movetime 20 searchmoves A") << "A";
        QTest::newRow("with others that are illegal")
            << "toguz" << QByteArray("go searchmoves a B z depth 3") << "B";
        QTest::newRow("the better of two") << "kalah" << QByteArray("go depth 8 searchmoves AC") << "C";
        QTest::newRow("before a swap") << "kalah:pie=on" << QByteArray("go depth 4 searchmoves C") << "C";
    }
    void choosesOnlyAmongTheMovesThatItIsGiven()
    {
        QFETCH(const QString, rules);
        QFETCH(const QByteArray, request);
        QFETCH(const QString, move);
        restartWith(rules);
        send(request);
        QCOMPARE(await("bestmove"), "bestmove " + move);
    }

    void playsFromTheBookEvenWithNoTimeLeft()
    {
        restartWith("kalah");
        send("go wtime 1 btime 1");
        QCOMPARE(await("bestmove"), "bestmove C");
        QVERIFY(QRegularExpression("^info depth \\d+ score cp 800 nodes \\d+ time \\d+ pv C$")
                    .match(m_heard.end()[-2])
                    .hasMatch());
    }

    void provesWithTheTablesOnDisk()
    {
        QCOMPARE(runCli({"endgames", "--stones", "12"}).status, 0);
        restartWith("kalah:stones=3");
        send("go movetime 600000");
        QCOMPARE(await("bestmove"), "bestmove E");
        QVERIFY(m_heard.end()[-2].contains(" score cp 200 ") && m_heard.end()[-2].endsWith(" pv E"));
#ifdef Q_OS_LINUX
        QFile maps(QString("/proc/%1/maps").arg(m_engine.processId()));
        QVERIFY(maps.open(QIODevice::ReadOnly) && maps.readAll().contains("kalah-12.v1.sowtable"));
#endif
    }

    void aLargeTableIsTakenAtIsreadyAndNeverInGo()
    {
#if !defined(Q_OS_LINUX) || defined(__SANITIZE_THREAD__) || defined(__SANITIZE_ADDRESS__) ||                   \
    __has_feature(address_sanitizer)
        QSKIP("This reads the peak of memory from /proc, which a sanitizer inflates");
#endif
        for (const char* before : {"setoption name Hash value 256", "ucinewgame"}) {
            send(before);
            send("go depth 3");
            QVERIFY(!await("bestmove").isEmpty());
            QVERIFY(peakMebibytes(m_engine.processId()) < 64);
        }
        send("ucinewgame");
        QCOMPARE(movesGiven(), 2);
        QVERIFY(peakMebibytes(m_engine.processId()) > 256);
    }

    void knowsThatARepetitionEndsTheGame()
    {
        send("position fen 1-0-0-0-0-0-1-0-0-0-0-0-23-23-S moves AaBbCcDdEeFf\ngo depth 5");
        QCOMPARE(await("bestmove"), "bestmove 0000");
    }

    void anOpenSearchAnswersOnceAndOnlyAtStop_data()
    {
        QTest::addColumn<QByteArray>("position");
        QTest::addColumn<QByteArray>("go");
        QTest::newRow("ponder") << QByteArray("position startpos") << QByteArray("go ponder movetime 0");
        QTest::newRow("infinite") << QByteArray("position startpos") << QByteArray("go infinite");
        QTest::newRow("solved at once")
            << QByteArray("position fen 1-0-0-0-0-0-0-0-0-0-0-1-23-23-N") << QByteArray("go infinite");
    }

    void anOpenSearchAnswersOnceAndOnlyAtStop()
    {
        QFETCH(QByteArray, position);
        QFETCH(QByteArray, go);
        send(position + '\n' + go);
        QVERIFY(!await("info depth").isEmpty());
        QCOMPARE(movesGiven(), 0);
        send("stop\nstop");
        QCOMPARE(movesGiven(), 1);
    }

    void ponderhitStartsTheClock()
    {
        send(onlyC);
        send("go ponder wtime 400 btime 400\nponderhit");
        QCOMPARE(await("bestmove"), "bestmove C");
        QCOMPARE(movesGiven(), 1);
    }

    void theClockIsThatOfTheSideToMove()
    {
        send("position startpos\ngo wtime 100 btime 999999999 winc 0 binc 999999999 movestogo 1");
        QVERIFY(QRegularExpression("^bestmove [A-F]$").match(await("bestmove")).hasMatch());
        send("position startpos moves A\ngo wtime 999999999 btime -5");
        QVERIFY(QRegularExpression("^bestmove [a-f]$").match(await("bestmove")).hasMatch());
    }

    void everyGoGetsItsMove()
    {
        send("setoption name Threads value 2\nsetoption name Hash value 1");
        send("go infinite\ngo depth 100\nucinewgame\ngo nodes 1\ngo ponder\nstop");
        QCOMPARE(movesGiven(), 4);
    }

    void malformedLinesChangeNothing()
    {
        send(onlyC);
        for (const char* line :
             {"", " \t\r", "nonsense quit", "\xff\xfe\x1b", "position", "position fen", "position fen 1-2-3",
              "position moves", "position startpos moves AA", "position startpos moves Z?", "setoption",
              "setoption name Hash value -1", "setoption name Threads value many", "ponderhit", "stop"}) {
            send(line);
        }
        send(QByteArray(1'000'000, 'x'));
        QCOMPARE(movesGiven(), 0);
        QCOMPARE(m_heard.filter("The position is unchanged").size(), 6);
        for (const char* go :
             {"go depth -3", "go depth x movetime", "go movetime 1 depth 99999999999999999999"}) {
            send(go);
            QCOMPARE(await("bestmove"), "bestmove C");
        }
    }

    void theEndOfInputLetsASearchWithLimitsFinish()
    {
        send("go depth 12");
        m_engine.closeWriteChannel();
        QVERIFY(m_engine.waitForFinished(hangMs));
        QVERIFY(!await("info depth 12").isEmpty());
        QVERIFY(!await("bestmove").isEmpty());
    }

    void theEndOfInputStopsAnOpenSearch()
    {
        send("go infinite");
        m_engine.closeWriteChannel();
        QVERIFY(m_engine.waitForFinished(hangMs));
        QVERIFY(!await("bestmove").isEmpty());
    }
};

SOWSTONE_SUITE(uci, UciTest)
#include "uci_test.moc"
