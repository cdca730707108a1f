#include "app/settings/settings.h"
#include "app/support/application.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace sowstone;
using namespace sowstone::test;

/// Records in and out, backups, and damage.
class DataCommandsTest : public QObject {
    Q_OBJECT

    static QJsonArray gamesNow()
    {
        return QJsonDocument::fromJson(runCli({"games", "--json"}).out.toUtf8()).array();
    }
    QString path(const QString& name) const { return m_folders->path(name); }

    std::optional<UserFolders> m_folders;

private slots:
    void init() { m_folders.emplace(); }

    void eachSampleOfAnotherProgramIsShownAndImportedAsExpected()
    {
        const QList<QStringList> rows = readTable(dataFile("records/expected.tsv"));
        QStringList files;
        for (const QStringList& row : rows) {
            files << dataFile("records/" + row[0]);
        }
        files.removeDuplicates();
        const CliRun shown = runCli(QStringList{"show"} + files);
        QVERIFY2(shown.err.count('\n') == 1 && shown.err.contains("windows-1251.pgn"), qPrintable(shown.err));
        QCOMPARE(runCli(QStringList{"import"} + files).status, 0);
        const QJsonArray games = gamesNow();
        QCOMPARE(games.size(), rows.size());
        for (qsizetype index = 0; index < rows.size(); ++index) {
            const QStringList& row = rows[index];
            QCOMPARE(shown.lines().at(index), row.mid(2, 3).join('\t'));
            QCOMPARE(games[index]["south"], row.value(5));
            QCOMPARE(games[index]["moves"].toString().size(), row[3].toInt());
        }
        QCOMPARE(games[1]["winner"], "north");
        QCOMPARE(games[1]["reason"], "recorded");
        QCOMPARE(games[1]["played"], "2024-03-09");
        QVERIFY(games.last()["reason"].isNull());

        QVERIFY(runCli({"export", "--pgn", "--game", "6"})
                    .out.contains("\n1. 76(10) 33(10) 2. 54(22) 99(22) 3. 67 24 4. 56 13X"));
        writeFile(path("all.ogn"), runCli({"export"}).out.toUtf8());
        QCOMPARE(runCli({"show", path("all.ogn")}).out, shown.out);
    }

    void aDamagedLibraryIsNeverExportedOrBackedUp_data()
    {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("keep");
        QTest::newRow("its header") << 0 << -1;
        QTest::newRow("a page that no game is on") << 2 * 4096 << -1;
        QTest::newRow("emptied") << 0 << 0;
    }

    void aDamagedLibraryIsNeverExportedOrBackedUp()
    {
        QFETCH(int, from);
        QFETCH(int, keep);
        fillLibrary(Database::defaultFile(), 50);
        const QByteArray damaged =
            contentsOf(Database::defaultFile()).replace(from, 64, QByteArray(64, 'x')).mid(0, keep);
        writeFile(Database::defaultFile(), damaged);
        writeFile(path("good"), "good");
        for (const QStringList& command :
             {QStringList{"export"}, QStringList{"export"}, QStringList{"backup", path("good")}}) {
            const CliRun run = runCli(command);
            QVERIFY2(run.status == 1 && run.out.isEmpty() && run.err.contains("damaged"), qPrintable(run.err));
        }
        QCOMPARE(contentsOf(path("good")), "good");
        QCOMPARE(contentsOf(Database::defaultFile()), damaged);
        QCOMPARE(runCli({"rescue"}).out, QString("Games rescued: %1\n").arg(keep == 0 ? 0 : 50));
        QCOMPARE(runCli({"export"}).out.count("[Variant"), keep == 0 ? 0 : 50);
    }

    void theEmptySuccessorOfADamagedLibraryIsNotExported()
    {
        writeFile(Database::defaultFile(), QByteArray(5000, 'x'));
        QCOMPARE(runCli({"games"}).status, 0);
        QCOMPARE(runCli({"export"}).status, 1);
    }

    void anExportWithoutAStandardOutputFailsAndSparesTheLog()
    {
#ifdef Q_OS_UNIX
        fillLibrary(Database::defaultFile(), 3);
        QCOMPARE(QProcess::execute("sh", {"-c", R"("$0" export >&- 2>&-)", cliPath()}), 1);
        QVERIFY(!contentsOf(path("state/sowstone/sowstone.log")).contains("Variant"));
#else
        QSKIP("Only a Unix shell can close it");
#endif
    }

    void aRestoreBringsEverythingBackAndCanItselfBeUndone()
    {
        const QString learning = dataFolder() + "/learning.json";
        fillLibrary(Database::defaultFile(), 30, 3);
        Settings().setVolume(30);
        writeFile(learning, contentsOf(dataFile("learning-1.json")));
        const auto everything = [&] {
            return runCli({"games", "--json"}).out + runCli({"leaderboard"}).out + contentsOf(settingsFile()) +
                   (QFile::exists(learning) ? contentsOf(learning) : "");
        };
        const QString backedUp = everything();
        QCOMPARE(runCli({"backup", path("my backup")}).status, 0);

        fillLibrary(Database::defaultFile(), 5, 3);
        Settings().setVolume(60);
        QVERIFY(QFile::remove(learning));
        const QString replaced = everything();
        const CliRun restore = runCli({"restore", path("my backup")});
        QCOMPARE(restore.status, 0);
        QCOMPARE(everything(), backedUp);
        QCOMPARE(runCli({"restore", restore.out.section("backup ", 1).trimmed()}).status, 0);
        QCOMPARE(everything(), replaced);
    }

    void aCopyOfAnOlderLibraryIsRestoredOverADamagedOne()
    {
        writeFile(Database::defaultFile(), QByteArray(5000, 'x'));
        Settings().setVolume(30);
        QCOMPARE(runCli({"restore", dataFile("library-1.sqlite")}).status, 0);
        QCOMPARE(gamesNow().size(), 7);
        QCOMPARE(Settings().volume(), 30);
        QCOMPARE(QDir(dataFolder()).entryList({"*damaged*"}).size(), 1);
    }

    void whatIsNoSoundBackupChangesNothing()
    {
        fillLibrary(Database::defaultFile(), 100);
        QCOMPARE(runCli({"backup", path("whole")}).status, 0);
        const QByteArray whole = contentsOf(path("whole"));
        writeFile(path("cut"), whole.left(whole.size() / 2));
        writeFile(path("empty"), "");
        writeFile(path("text"), "1. F f");
        writeFile(path("newer"), contentsOf(Database::defaultFile()));
        runSql(path("newer"), "PRAGMA user_version = 99");
        runSql(path("foreign"), "CREATE TABLE recipes (name)");
        const QByteArray before = contentsOf(Database::defaultFile());
        for (const char* name : {"cut", "empty", "text", "newer", "foreign", "missing", "data"}) {
            const CliRun run = runCli({"restore", path(name)});
            QVERIFY2(run.status == 2 && run.err.contains(QDir::toNativeSeparators(path(name))),
                     qPrintable(name + run.err));
        }
        QCOMPARE(runCli({"backup", Database::defaultFile()}).status, 1);
        QCOMPARE(contentsOf(Database::defaultFile()), before);
        QCOMPARE(QDir(dataFolder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"library.sqlite"});
    }
};

SOWSTONE_SUITE(data_commands, DataCommandsTest)
#include "data_commands_test.moc"
