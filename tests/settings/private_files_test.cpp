#include "app/progress/progress_file.h"
#include "app/settings/settings.h"
#include "app/support/atomic_file.h"
#include "tests/support/cli_process.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QDirIterator>
#include <QProcess>

#include <filesystem>

using namespace sowstone;
using namespace sowstone::test;

class PrivateFilesTest : public QObject {
    Q_OBJECT

    /// In octal, as chmod takes it.
    static QString modeOf(const QString& path)
    {
        return QString::number(
            static_cast<int>(std::filesystem::status(QFileInfo(path).filesystemFilePath()).permissions()), 8);
    }

    static QString withMode(const QString& path, const QString& mode)
    {
        if (!QFile::exists(path)) {
            writeFile(path, {});
        }
        std::filesystem::permissions(QFileInfo(path).filesystemFilePath(),
                                     static_cast<std::filesystem::perms>(mode.toInt(nullptr, 8)));
        return path;
    }

    /// The folders that are not 700, and the files that are not 600.
    static QStringList exposed()
    {
        QStringList found;
        for (const QString& folder : {dataFolder(), configFolder(), stateFolder(), cacheFolder()}) {
            for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotDot,
                                      QDirIterator::Subdirectories);
                 entries.hasNext();) {
                const QString path = entries.next();
                if (modeOf(path) != (QFileInfo(path).isDir() ? "700" : "600")) {
                    found << path;
                }
            }
        }
        return found;
    }

    std::optional<UserFolders> m_folders;

private slots:
    void init()
    {
#ifndef Q_OS_UNIX
        QSKIP("Files have no modes here");
#endif
        m_folders.emplace();
    }

    void bothProgramsCloseWhatIsThereAndWhatTheyWrite_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("terminal") << cliPath() << QStringList{"endgames", "--stones", "3"};
        QTest::newRow("window") << SOWSTONE_DESKTOP << QStringList{"--diagram", "board.svg"};
    }

    void bothProgramsCloseWhatIsThereAndWhatTheyWrite()
    {
        QFETCH(QString, program);
        QFETCH(QStringList, arguments);
        for (const char* name : {"data/sowstone/library.sqlite", "config/sowstone/settings.ini.damaged",
                                 "state/sowstone/sowstone.1.log", "cache/sowstone/endgames/.old"}) {
            withMode(QFileInfo(withMode(m_folders->path(name), "644")).path(), "755");
        }
        withMode(m_folders->path("data"), "755");
        QProcess process;
        process.setWorkingDirectory(m_folders->path({}));
        process.start(program, arguments);
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 0);
        QCOMPARE(exposed(), QStringList());
        QCOMPARE(modeOf(m_folders->path("data")), "755");
    }

    void aRotatedLogIsPrivateWhileTheProgramRuns()
    {
        writeFile(stateFolder() + "/sowstone.log", QByteArray(1 << 20, 'x'));
        QProcess process;
        process.start(cliPath(), {"play", "--rules", "kalah", "--south", "Ada", "--north", "Bo"});
        QTRY_VERIFY_WITH_TIMEOUT(process.peek(process.bytesAvailable()).contains("choose a pit"), 60'000);
        QVERIFY(QFile::exists(stateFolder() + "/sowstone.1.log"));
        QCOMPARE(modeOf(stateFolder() + "/sowstone.1.log"), "600");
        QCOMPARE(modeOf(stateFolder() + "/sowstone.log"), "600");
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(-1));
    }

    void linksAreNotFollowedAndTheOwnersRightsStay()
    {
        const QString outside = withMode(m_folders->path("outside/file"), "644");
        const QString elsewhere = withMode(m_folders->path("outside"), "755");
        const QString readOnly = withMode(dataFolder() + "/kept", "444");
        const QString program = withMode(dataFolder() + "/engine", "755");
        QVERIFY(QFile::link(outside, dataFolder() + "/file") &&
                QFile::link(elsewhere, dataFolder() + "/folder"));
        QVERIFY(QDir().mkpath(m_folders->path("cache")) && QFile::link(elsewhere, cacheFolder()));
        QCOMPARE(runCli({"perft", "1"}).status, 0);
        QVERIFY(writePrivately(dataFolder() + "/file", "new"));
        QCOMPARE(QStringList({modeOf(outside), modeOf(elsewhere), modeOf(readOnly), modeOf(program)}),
                 QStringList({"644", "755", "400", "700"}));
        QCOMPARE(contentsOf(outside), "new");
    }

    void settingsProgressAndTheirCopiesAreWrittenPrivately()
    {
        const QString progress = ProgressFile::defaultFile();
        for (const QString& file : {settingsFile(), progress}) {
            writeFile(file, "damaged\n");
            withMode(file, "644");
        }
        Settings().setVolume(10);
        QVERIFY(!ProgressFile().update([](Roster& roster) { roster.choose("Ada"); }).isEmpty());
        for (const QString& file : {settingsFile(), progress}) {
            QCOMPARE(modeOf(file), "600");
            QCOMPARE(modeOf(file + ".damaged"), "600");
        }
    }

    void anExportHasTheUsualPermissions()
    {
        writeFile(m_folders->path("usual"), {});
        QCOMPARE(runCli({"diagram", m_folders->path("board.svg")}).status, 0);
        QCOMPARE(modeOf(m_folders->path("board.svg")), modeOf(m_folders->path("usual")));
    }
};

SOWSTONE_SUITE(private_files, PrivateFilesTest)
#include "private_files_test.moc"
