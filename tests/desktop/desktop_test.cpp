#include "app/settings/settings.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "tests/support/user_folders.h"

#include <QProcess>
#include <QRegularExpression>
#include <QThread>

#include <random>

using namespace sowstone;
using namespace sowstone::test;

namespace {

/// The number of the last move that the log says was shown.
int lastShown(const QString& log)
{
    static const QRegularExpression shown("Showing move (\\d+)\r?\n");
    int move = 0;
    for (const QRegularExpressionMatch& match : shown.globalMatch(log)) {
        move = match.captured(1).toInt();
    }
    return move;
}

} // namespace

/// Runs the real desktop program.
class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void killedAtAHundredMomentsItHasStoredEveryMoveShown()
    {
        const UserFolders folders;
        Settings().setAnimationSpeed(Settings::Off);
        std::mt19937 random(1);
        for (int run = 1; run <= 100; ++run) {
            QProcess program;
            program.setReadChannel(QProcess::StandardError);
            program.start(SOWSTONE_DESKTOP,
                          {"--verbose", "--rules", "oware", "--south", "cpu:random", "--north", "cpu:1"});
            QString log;
            // No game of Oware is over in so few moves.
            for (const int moment = 1 + static_cast<int>(random() % 10); lastShown(log) < moment;) {
                QVERIFY2(program.waitForReadyRead(), qPrintable(log));
                log += program.readAll();
            }
            QThread::usleep(random() % 20'000);
            program.kill();
            QVERIFY(program.waitForFinished());
            log += program.readAll();

            TestLibrary library;
            QCOMPARE(library.error, "");
            const QList<GameSummary> games = library.games();
            QCOMPARE(games.size(), run);
            QVERIFY2(games.front().moves.size() >= lastShown(log), qPrintable(log));
        }
    }

    void badArgumentsExitTwoAndNameTheCause_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("rules") << "--rules chess" << "Unknown game";
        QTest::newRow("player") << "--north cpu:0" << "level must be";
        QTest::newRow("language") << "--language tlh" << "Unknown language";
        QTest::newRow("flag") << "--fast" << "fast";
    }

    void badArgumentsExitTwoAndNameTheCause()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const UserFolders folders;
        QProcess program;
        program.start(SOWSTONE_DESKTOP, arguments.split(' '));
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 2);
        QVERIFY(program.readAllStandardError().contains(cause.toUtf8()));
    }
};

SOWSTONE_SUITE(desktop, DesktopTest)
#include "desktop_test.moc"
