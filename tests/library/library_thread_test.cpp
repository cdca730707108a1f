#include "app/backup/backup.h"
#include "app/library/game_saver.h"
#include "app/library/game_store.h"
#include "app/library/leaderboard.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

using namespace sowstone;
using namespace sowstone::test;

/// The window's library: one thread for every transaction, which nobody waits for.
class LibraryThreadTest : public QObject {
    Q_OBJECT

    using Done = tl::expected<bool, QString>;
    static constexpr int patience = 120'000;

    static qsizetype countGames(Sql& sql) { return GameStore(sql).ids().size(); }

    std::optional<UserFolders> m_folders;
    StoredGame m_game;

private slots:
    void init()
    {
        m_folders.emplace();
        m_game = {.game = gameOf("kalah", {}, "C"), .south = playerOf("Ada")};
    }

    void allWorkRunsInOrderOnOneThreadThatIsNotTheAskers()
    {
        Library library;
        QSet<QThread*> threads;
        QList<qsizetype> counts;
        const auto count = [&](Sql& sql) {
            threads << QThread::currentThread();
            return countGames(sql);
        };
        const auto save = [&](Sql& sql) {
            threads << QThread::currentThread();
            return Done(GameStore(sql).save(m_game).id != 0);
        };
        library.read(this, count, [&](qsizetype found) { counts << found; });
        library.write(this, save, [&](const Done& done) { counts << (done ? -1 : -2); });
        library.read(this, count, [&](qsizetype found) { counts << found; });
        QVERIFY(counts.isEmpty());
        settle(library);
        QCOMPARE(counts, QList<qsizetype>({0, -1, 1}));
        QVERIFY(threads.size() == 1 && !threads.contains(QThread::currentThread()));
    }

    void aLockedLibraryIsNeverTakenForAnEmptyOne()
    {
        fillLibrary(Database::defaultFile(), 3);
        Sql lock(Database::defaultFile());
        lock.runScript("BEGIN EXCLUSIVE");
        Library library;
        const QSignalSpy said(&library, &Library::message);
        std::optional<qsizetype> count;
        library.read(this, countGames, [&](qsizetype found) { count = found; });
        QTRY_COMPARE_WITH_TIMEOUT(said.size(), 1, patience);
        QVERIFY(!count && said[0][0].toString().contains("locked"));
        const QSignalSpy outdated(&library, &Library::messageOutdated);
        lock.rollBack();
        settle(library);
        QCOMPARE(count, 3);
        QCOMPARE(outdated.value(0), said[0]);
    }

    void anAskerThatHasGoneIsNotAnswered()
    {
        Library library;
        bool answered = false;
        library.read(std::make_unique<QObject>().get(), countGames,
                     [&](qsizetype /*count*/) { answered = true; });
        settle(library);
        QVERIFY(!answered);
    }

    void aMoveIsSavedBetweenTheStepsOfALongJob()
    {
        Library library;
        GameSaver saver(library);
        QSemaphore asked;
        Done seen = false;
        const auto job = [&](Database& database, const std::stop_token& /*stop*/) {
            asked.acquire();
            database.letOthersIn();
            return Done(database.read(countGames) == 1);
        };
        library.run(this, job, [&](const Done& done) { seen = done; });
        saver.save(saver.newTicket(), m_game);
        asked.release();
        settle(library);
        QVERIFY(seen.value());
    }

    void aLongJobThatThrowsEndsInASentence()
    {
        Library library;
        Done ended;
        library.run(
            this,
            [](Database& /*database*/, const std::stop_token& /*stop*/) -> Done { throw std::bad_alloc(); },
            [&](const Done& done) { ended = done; });
        settle(library);
        QVERIFY(!ended && ended.error() == "There is not enough memory.");
    }

    void changesThatWereAskedForOutliveTheLibrary()
    {
        Library().write(
            this, [this](Sql& sql) { return Done(GameStore(sql).save(m_game).id != 0); },
            [](const Done& /*done*/) {});
        QCOMPARE(TestLibrary().games().size(), 1);
    }

    void whatAnotherCopyDoesIsNoticed()
    {
        Library library;
        library.watch();
        settle(library);
        QCOMPARE(runCli({"backup", m_folders->path("empty")}).status, 0);
        const QSignalSpy changed(&library, &Library::changed);
        const QSignalSpy replaced(&library, &Library::replaced);
        QVERIFY(TestLibrary().save(m_game));
        QTRY_VERIFY_WITH_TIMEOUT(!changed.isEmpty(), patience);
        QCOMPARE(replaced.size(), 0);

        QCOMPARE(runCli({"restore", m_folders->path("empty")}).status, 0);
        QTRY_COMPARE_WITH_TIMEOUT(replaced.size(), 1, patience);
        QCOMPARE(replaced[0][0], true);
    }

    void aChangeThatWasMeantForTheLibraryBeforeARestoreIsRefused()
    {
        TestLibrary other;
        QVERIFY(other.save(m_game) && Backup::write(other.database, m_folders->path("backup")));
        Library library;
        library.read(this, countGames, [](qsizetype /*count*/) {});
        settle(library);
        QVERIFY(Backup::restore(other.database, m_folders->path("backup")));

        QList<Done> outcomes;
        for (int attempt = 0; attempt < 2; ++attempt) {
            library.write(
                this, [](Sql& sql) { return Done(GameStore(sql).discard(1)); },
                [&](const Done& done) { outcomes << done; });
            settle(library);
            QCOMPARE(other.games().size(), 1 - attempt);
        }
        QVERIFY(outcomes[0].error().contains("restored") && outcomes[1].value());
    }

    void aResultThatCouldNotBeSavedIsTriedUntilItIsAndEachSpellOfErrorIsShown()
    {
        TestLibrary other;
        Library library;
        GameSaver saver(library);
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
            QVERIFY(!saver.error().isEmpty() && !saver.isWriting(ticket));
            QTRY_COMPARE_WITH_TIMEOUT(saver.error(), "", patience);
            QCOMPARE(other.games().size(), 2 * spell);
            QCOMPARE(Leaderboard(other).standings("kalah").front().tally.wins, spell);
        }
    }

    void movesMadeUnderALockAreSavedAsOneGame()
    {
        TestLibrary other;
        Library library;
        GameSaver saver(library);
        const GameSaver::Ticket ticket = saver.newTicket();
        Sql lock(other.file());
        lock.runScript("BEGIN EXCLUSIVE");
        saver.save(ticket, m_game);
        m_game.game.play(pitOf('F'));
        saver.save(ticket, m_game);
        QVERIFY(saver.isWriting(ticket));
        lock.rollBack();
        QVERIFY(saver.flush());
        QCOMPARE(other.games().size(), 1);
        QCOMPARE(other.games().front().moves, "CF");
    }

    void noMoveWaitsForAnUpgrade()
    {
        writeFile(Database::defaultFile(), contentsOf(dataFile("library-1.sqlite")));
        Library library;
        GameSaver saver(library);
        const GameSaver::Ticket ticket = saver.newTicket();
        QList<bool> waits;
        connect(&library, &Library::repairingChanged, this, [&] { waits << saver.isWriting(ticket); });
        saver.save(ticket, m_game);
        settle(library);
        QCOMPARE(waits, QList({false, true}));
        QVERIFY(saver.isIdle());
    }
};

SOWSTONE_SUITE(library_thread, LibraryThreadTest)
#include "library_thread_test.moc"
