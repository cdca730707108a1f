#include "app/backup/backup.h"
#include "app/library/library_files.h"
#include "app/library/tournament_store.h"
#include "app/settings/settings.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QDir>
#include <QProcess>

#include <thread>

using namespace sowstone;
using namespace sowstone::test;

class BackupTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folders->path(name); }
    static QStringList entriesOf(const QString& folder)
    {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    static Tournament cup(const QString& name)
    {
        Tournament tournament{
            .name = name,
            .rules = "kalah",
            .entrants = {{playerOf("Ada")}, {playerOf("Bo")}, {playerOf("Cy")}, {playerOf("Di")}}};
        std::ignore = tournament.begin();
        return tournament;
    }

    std::optional<UserFolders> m_folders;

private slots:
    void init() { m_folders.emplace(); }

    void aBackupWithAnyBitChangedIsRefused()
    {
        fillLibrary(Database::defaultFile(), 20);
        Settings().setVolume(30);
        Database library;
        QVERIFY(Backup::write(library, path("sound")));
        const QByteArray sound = contentsOf(path("sound"));
        std::mt19937 random(1);
        // The header and the end decide how the rest is read, so every byte of them is tried.
        constexpr qsizetype ends = 100;
        for (qsizetype at = 0; at < sound.size(); at += at < ends || at + 20 * ends > sound.size() ? 1 : 997) {
            QByteArray changed = sound;
            changed[at] = static_cast<char>(changed[at] ^ (1 << (random() % 8)));
            writeFile(path("changed"), changed);
            const auto restored = Backup::restore(library, path("changed"));
            QVERIFY2(!restored && restored.error().fileIsAtFault, QByteArray::number(at));
        }
        for (const qsizetype cut : {1, 16, 50, 4096}) {
            writeFile(path("changed"), sound.chopped(cut));
            QVERIFY(!Backup::restore(library, path("changed")));
        }
        QVERIFY(Backup::restore(library, path("sound")));
    }

    void whatAnotherCopySavesDuringRestoresIsAllKept()
    {
        fillLibrary(Database::defaultFile(), 50);
        Database library;
        library.setPatience({.time = std::chrono::minutes(2)});
        QVERIFY(Backup::write(library, path("backup")));
        QSet<QUuid> saved;
        std::atomic<int> count = 0;
        std::jthread writer([&](const std::stop_token& stop) {
            TestLibrary other;
            while (!stop.stop_requested()) {
                StoredGame stored{.game = gameOf("kalah", {}, "C")};
                if (other.save(stored)) {
                    saved << stored.uid;
                    ++count;
                }
                other.database.letOthersIn();
            }
        });
        QStringList places;
        for (int restore = 0; restore < 5; ++restore) {
            QTRY_VERIFY_WITH_TIMEOUT(count > 2 * restore, 120'000);
            places << Backup::restore(library, path("backup")).value();
        }
        writer = {};

        QVERIFY(library.verify());
        for (const QString& place : places << library.file()) {
            Sql kept(place, Sql::Mode::ReadOnly);
            for (Rows rows = kept.run("SELECT uid FROM games"); rows.next();) {
                saved.remove(rows.uid(0));
            }
        }
        QCOMPARE(saved.size(), 0);
    }

    void anImportThatARestoreOvertakesSaysSoAndCountsNothing()
    {
        TestLibrary library;
        Database other;
        QVERIFY(Backup::write(other, path("empty")));
        const auto restore = [&](const Importer::Totals& /*totals*/) {
            QVERIFY(Backup::restore(other, path("empty")));
        };
        const Importer::Totals totals =
            library.import(QString("[Event \"x\"] F f *\n").repeated(600), {.onWritten = restore});
        QVERIFY2(library.error.contains("restored"), qPrintable(library.error));
        QCOMPARE(totals.added, 0);
        QCOMPARE(library.games().size(), 0);
    }

    void afterARestoreNothingIsWrittenIntoWhatHasTheSameNumber()
    {
        {
            TestLibrary club(path("club.sqlite"));
            QVERIFY(TournamentStore(club).gameOf(TournamentStore(club).add(cup("Theirs")), 0, 0));
        }
        TestLibrary library;
        const QUuid ours = TournamentStore(library).add(cup("Ours"));
        StoredGame played = *library.load(*TournamentStore(library).gameOf(ours, 0, 0));
        QCOMPARE(runCli({"restore", path("club.sqlite")}).status, 0);
        const auto theirs = TournamentStore(library).all();

        played.game = finishedGame("a", "b", GameResult::SouthWon).game;
        QVERIFY(library.save(played));
        QVERIFY(!TournamentStore(library).change(
            ours, [](Tournament& one) { return one.setResult(0, 1, Pairing::Result::Draw); }));
        QCOMPARE(TournamentStore(library).all(), theirs);
        QCOMPARE(library.load(1)->game.ply(), 0U);
        QVERIFY(played.id == 2 && library.load(2)->outcome());
    }

    void aBackupOrARestoreThatIsCutOffLeavesNothingBehind()
    {
#ifdef Q_OS_LINUX
        fillLibrary(Database::defaultFile(), 1000);
        QDir().mkpath(path("stick"));
        QCOMPARE(runCli({"backup", path("whole")}).status, 0);
        const QByteArray before = contentsOf(Database::defaultFile());
        for (const QStringList& command : {QStringList{"backup", path("stick/backup")},
                                           { "restore",
                                             path("whole") }}) {
            // The system kills it in the middle of writing, when a file passes this size.
            QProcess killed;
            killed.start("sh",
                         QStringList{"-c",
                                     R"(ulimit -c 0; ulimit -f 100; exec env --default-signal=XFSZ "$0" "$@")",
                                     cliPath()} +
                             command);
            QVERIFY(killed.waitForFinished(-1));
            QCOMPARE(killed.exitStatus(), QProcess::CrashExit);
        }
        QCOMPARE(entriesOf(path("stick")), QStringList());
        QStringList left = entriesOf(dataFolder());
        left.removeAll("library.sqlite-journal"); // a page or two, which the next transaction clears
        QCOMPARE(left, QStringList{"library.sqlite"});
        QCOMPARE(contentsOf(Database::defaultFile()), before);
#else
        QSKIP("Only Linux has files without a name");
#endif
    }

    void aLibraryInAWriteAheadLogIsBackedUpWhole()
    {
        fillLibrary(path("logged.sqlite"), 5);
        runSql(path("logged.sqlite"), "PRAGMA journal_mode = WAL");
        TestLibrary logged(path("logged.sqlite"));
        saveFinished(logged, "Ada", "Bo", GameResult::Draw);
        QVERIFY(Backup::write(logged.database, path("backup")));
        QCOMPARE(runCli({"restore", path("backup")}).status, 0);
        QCOMPARE(TestLibrary().games().size(), 6);
    }

    void theLibraryAndItsCopiesArePrivate()
    {
#ifdef Q_OS_UNIX
        writeFile(path("damaged/library.sqlite"), QByteArray(5000, 'x'));
        const TestLibrary damaged(path("damaged/library.sqlite"));
        TestLibrary library;
        QVERIFY(Backup::write(library.database, path("backup")));
        for (const QString& file :
             {library.file(), path("backup"), Backup::restore(library.database, path("backup")).value(),
              damagedLibrariesBeside(damaged.file()).value(0)}) {
            QCOMPARE(QFile::permissions(file), ownerOnly | QFile::ReadUser | QFile::WriteUser);
        }
#else
        QSKIP("The user's own folders are private here");
#endif
    }
};

SOWSTONE_SUITE(backup, BackupTest)
#include "backup_test.moc"
