#include "app/library/database.h"
#include "app/library/game_saver.h"
#include "app/library/leaderboard.h"
#include "app/library/library.h"
#include "app/library/rescue.h"
#include "app/library/schema.h"
#include "app/rating/standings_text.h"
#include "app/records/stored_record.h"
#include "app/support/atomic_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace sowstone;
using namespace sowstone::test;

namespace {

/// Calls `action` while no file can grow beyond `bytes`. False where the system cannot arrange that.
bool withRoomFor([[maybe_unused]] int bytes, [[maybe_unused]] const std::function<void()>& action)
{
#ifdef Q_OS_UNIX
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{.rlim_cur = static_cast<rlim_t>(bytes), .rlim_max = usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    action();
    setrlimit(RLIMIT_FSIZE, &usual);
    return true;
#else
    return false;
#endif
}

} // namespace

class LibraryTroubleTest : public QObject {
    Q_OBJECT

    QDir folder() const { return m_folder->path(); }
    QString file() const { return m_folder->filePath("library.sqlite"); }
    QStringList setAside() const { return folder().entryList({"*damaged*"}); }

    std::optional<QTemporaryDir> m_folder;
    StoredGame m_game;

private slots:
    void init()
    {
        m_folder.emplace();
        m_game = {.game = gameOf("kalah", {}, "C"), .south = playerOf("Ada")};
    }

    void aFolderThatCannotBeWrittenIsSaidOnceAndTriedAgain()
    {
        // Permissions do not stop root, but a file in the folder's place does.
        writeFile(folder().filePath("data"), "in the way");
        Library library(folder().filePath("data/library.sqlite"));
        QVERIFY2(library.trouble().contains("read-only"), qPrintable(library.trouble()));
        const QSignalSpy said(&library, &Library::troubleArose);
        QVERIFY(!library.save(m_game));
        QCOMPARE(m_game.id, 0);
        QCOMPARE(library.failure(), library.trouble());
        QVERIFY(library.games().isEmpty());
        QCOMPARE(said.size(), 0);

        QVERIFY(folder().remove("data"));
        QVERIFY(library.save(m_game));
        QCOMPARE(library.failure(), "");
    }

    void movesThatFoundNoRoomAreSavedWithTheNext()
    {
        Library library(file());
        QVERIFY(library.save(m_game));
        const QSignalSpy said(&library, &Library::troubleArose);
        int saved = 0;
        const bool arranged = withRoomFor(100, [&] {
            for (const char move : {'F', 'a'}) {
                m_game.game.play(pitOf(move));
                saved += library.save(m_game) ? 1 : 0;
            }
        });
        if (!arranged) {
            QSKIP("This system cannot limit the size of files");
        }
        QCOMPARE(saved, 0);
        QCOMPARE(said.size(), 1);
        QCOMPARE(library.games().front().moves, "C");
        QVERIFY(library.save(m_game));
        QCOMPARE(library.games().size(), 1);
        QCOMPARE(library.games().front().moves, "CFa");
    }

    void aFullDiskIsCalledThat()
    {
        Database database(file(), true, [](const QString& /*sentence*/) {});
        QVERIFY(!database.write([](Sql& sql) {
            QVERIFY(sql.integer("PRAGMA max_page_count = 1") > 0);
            sql.run("INSERT INTO players (name) VALUES (zeroblob(100000))");
        }));
        QVERIFY2(database.failure().startsWith("The disk is full"), qPrintable(database.failure()));
    }

    void aDamagedFileIsSetAsideWhole_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QTemporaryDir scratch;
        fillLibrary(scratch.filePath("good"), 200);
        runSql(scratch.filePath("foreign"), "CREATE TABLE recipes (name)");
        const QByteArray good = contentsOf(scratch.filePath("good"));
        constexpr qsizetype page = 4096;
        QTest::newRow("text") << QByteArray("not a database\n").repeated(100);
        QTest::newRow("cut short") << good.left(good.size() / 2);
        QTest::newRow("garbled after its schema") << good.left(page) + QByteArray(good.size() - page, 'x');
        QTest::newRow("another program's") << contentsOf(scratch.filePath("foreign"));
    }

    void aDamagedFileIsSetAsideWhole()
    {
        QFETCH(QByteArray, bytes);
        writeFile(file(), bytes);
        Library library(file());
        QVERIFY(library.save(m_game));

        QCOMPARE(setAside().size(), 1);
        QCOMPARE(contentsOf(folder().filePath(setAside().front())), bytes);
        QVERIFY2(library.trouble().contains(setAside().front()), qPrintable(library.trouble()));
        QCOMPARE(library.games().front().moves, "C");
    }

    void damageDuringAGameLosesNeitherItNorAnEarlierDamagedFile()
    {
        writeFile(file(), QByteArray(1000, '1'));
        Library library(file());
        Library otherCopy(file());
        QVERIFY(library.save(m_game));
        writeFile(file(), QByteArray(1000, '2'));
        m_game.game.play(pitOf('F'));
        QVERIFY(library.save(m_game));

        QCOMPARE(otherCopy.games().front().moves, "CF");
        QCOMPARE(setAside().size(), 2);
    }

    void theGamesOnSoundPagesAreRescuedWithTheirRatings_data()
    {
        QTest::addColumn<int>("page");
        QTest::addColumn<int>("bytes");
        QTest::addColumn<int>("least");
        QTest::newRow("the header") << 0 << 60 << 300;
        QTest::newRow("a page of games") << -1 << 4096 << 270;
    }

    void theGamesOnSoundPagesAreRescuedWithTheirRatings()
    {
        QFETCH(int, page);
        QFETCH(int, bytes);
        QFETCH(int, least);
        fillLibrary(file(), 300, 4);
        Library library(file());
        const QString before = standingsAsCsv(Leaderboard(library).standings("kalah"));
        QByteArray damaged = contentsOf(file());
        const qsizetype at =
            page < 0 ? damaged.indexOf(library.games()[150].moves.toLatin1()) / 4096 * 4096 : 0;
        writeFile(file(), damaged.replace(at, bytes, QByteArray(bytes, 'x')));

        const int rescued = library.rescue({}).value();
        QVERIFY2(rescued >= least && rescued <= 300 && (rescued == 300) == (page == 0),
                 qPrintable(library.trouble()));
        QCOMPARE(library.games().size(), rescued);
        QCOMPARE(standingsAsCsv(Leaderboard(library).standings("kalah")) == before, page == 0);
        QCOMPARE(library.rescue(damagedLibrariesBeside(file())).value(), 0);
    }

    void aLibraryThatTheLastReleaseSetAsideIsRescuedIntoThePresentOne()
    {
        Library library(file());
        saveFinished(library, "Ada", "Bo", GameResult::SouthWon);
        writeFile(folder().filePath("old"),
                  contentsOf(dataFile("library-1.sqlite")).replace(0, 16, QByteArray(16, 'x')));
        QCOMPARE(library.rescue({folder().filePath("old")}).value(), 7);
        QCOMPARE(Leaderboard(library).standings("kalah").front().tally.count(), 4);
        QVERIFY(recordText(*library.load(7)).contains("{ good }"));
    }

    void anOlderFileThatCannotBeUpgradedIsStillRead()
    {
        const QByteArray released = contentsOf(dataFile("library-1.sqlite"));
        writeFile(file(), released);
        blockWriting(file(), true);
        const Library library(file());
        QCOMPARE(library.games().size(), 7);
        QCOMPARE(contentsOf(file()), released);
    }

    void aResultThatCouldNotBeSavedIsTriedUntilItIsAndEachSpellOfTroubleIsShown()
    {
        Library library(file());
        GameSaver saver(file());
        for (int spell = 1; spell <= 2; ++spell) {
            const GameSaver::Ticket ticket = saver.newTicket();
            const bool arranged = withRoomFor(100, [&] {
                saver.save(ticket, finishedGame("Ada", "Bo", GameResult::SouthWon));
                saver.save(saver.newTicket(), m_game); // a rematch
                QVERIFY(!saver.flush());
            });
            if (!arranged) {
                QSKIP("This system cannot limit the size of files");
            }
            QVERIFY(!saver.trouble().isEmpty() && !saver.isWriting(ticket));
            QTRY_COMPARE_WITH_TIMEOUT(saver.trouble(), "", 60'000);
            QCOMPARE(library.games().size(), 2 * spell);
            QCOMPARE(Leaderboard(library).standings("kalah").front().tally.wins, spell);
        }
    }

    void aLockedLibraryHoldsUpNoOne()
    {
        Library library(file());
        GameSaver saver(file());
        const GameSaver::Ticket ticket = saver.newTicket();
        Sql lock(file(), 0);
        lock.run("BEGIN EXCLUSIVE");
        saver.save(ticket, m_game);
        m_game.game.play(pitOf('F'));
        saver.save(ticket, m_game);
        QVERIFY(saver.isWriting(ticket));
        lock.commit();
        QVERIFY(saver.flush());
        QCOMPARE(library.games().size(), 1);
        QCOMPARE(library.games().front().moves, "CF");
    }

    void aNewerFileIsLeftUntouched()
    {
        fillLibrary(file(), 3);
        runSql(file(), QString("PRAGMA user_version = %1").arg(schemaVersion() + 1));
        const QByteArray before = contentsOf(file());
        Library library(file());
        QVERIFY(library.trouble().contains("newer version"));
        QVERIFY(!library.save(m_game));
        QVERIFY(library.games().isEmpty());
        QCOMPARE(contentsOf(file()), before);
        QCOMPARE(folder().entryList(QDir::Files), QStringList{"library.sqlite"});
    }

    void aRowThatHoldsNoGameDoesNotHideTheOthers()
    {
        Library library(file());
        StoredGame second = m_game;
        QVERIFY(library.save(m_game) && library.save(second));
        runSql(file(), QString("UPDATE games SET line = 'CC' WHERE id = %1").arg(second.id));
        QVERIFY(!library.load(second.id));
        QCOMPARE(library.unfinished().front().id, m_game.id);
    }

    void aFileThatDoesNotFitLeavesTheOldOne()
    {
        const QString path = folder().filePath("game.ogn");
        QVERIFY(writeAtomically(path, "old"));
        tl::expected<void, QString> written;
        if (!withRoomFor(100, [&] { written = writeAtomically(path, QByteArray(200, 'n')); })) {
            QSKIP("This system cannot limit the size of files");
        }
        QVERIFY(!written);
        QVERIFY(written.error().contains("game.ogn"));
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(folder().entryList(QDir::Files), QStringList{"game.ogn"});
    }
};

SOWSTONE_SUITE(library_trouble, LibraryTroubleTest)
#include "library_trouble_test.moc"
