#include "app/library/leaderboard.h"
#include "app/library/library_files.h"
#include "app/library/people.h"
#include "app/library/tournament_store.h"
#include "app/rating/standings_text.h"
#include "app/records/stored_record.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QDir>
#include <QProcess>

using namespace sowstone;
using namespace sowstone::test;

class RescueTest : public QObject {
    Q_OBJECT

    static QString file() { return Database::defaultFile(); }
    static QStringList setAside() { return damagedLibrariesBeside(file()); }

    static QByteArray spoilHeader(const QString& path = file())
    {
        QByteArray damaged = contentsOf(path).replace(0, 60, QByteArray(60, 'x'));
        writeFile(path, damaged);
        return damaged;
    }

    static QUuid addTournament(TestLibrary& library, const QStringList& names)
    {
        Tournament tournament{.name = "Kalah", .rules = "kalah"};
        for (const QString& name : names) {
            tournament.entrants.append({playerOf(name)});
        }
        std::ignore = tournament.begin();
        return TournamentStore(library).add(tournament);
    }

    std::optional<UserFolders> m_folders;
    StoredGame m_game;

private slots:
    void init()
    {
        m_folders.emplace();
        m_game = {.game = gameOf("kalah", {}, "C"), .south = playerOf("Ada")};
    }

    void aDamagedFileIsKeptWhole_data()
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

    void aDamagedFileIsKeptWhole()
    {
        QFETCH(QByteArray, bytes);
        writeFile(file(), bytes);
        TestLibrary library;
        QVERIFY2(library.save(m_game), qPrintable(library.error));

        QCOMPARE(setAside().size(), 1);
        QCOMPARE(contentsOf(setAside().front()), bytes);
        QVERIFY2(library.news.contains(QFileInfo(setAside().front()).fileName()), qPrintable(library.news));
        QCOMPARE(library.games().front().moves, "C");
    }

    void damageDuringAGameLosesNeitherItNorAnEarlierDamagedFile()
    {
        writeFile(file(), QByteArray(1000, '1'));
        TestLibrary library;
        TestLibrary otherCopy;
        QVERIFY(library.save(m_game));
        writeFile(file(), QByteArray(1000, '2'));
        m_game.game.play(pitOf('F'));
        QVERIFY(library.save(m_game));

        QCOMPARE(otherCopy.games().front().moves, "CF");
        QCOMPARE(setAside().size(), 2);
    }

    void theFileIsMendedInPlaceUnderAnOpenConnection()
    {
        fillLibrary(file(), 20);
        Sql open(file());
        spoilHeader();
        TestLibrary library;
        QVERIFY(library.save(m_game));
        QCOMPARE(open.integer("SELECT count(*) FROM games"), 21);
    }

    void theGamesOnSoundPagesAreRescuedWithTheirNumbersAndRatings_data()
    {
        QTest::addColumn<bool>("inGames");
        QTest::newRow("the header") << false;
        QTest::newRow("a page of games") << true;
    }

    void theGamesOnSoundPagesAreRescuedWithTheirNumbersAndRatings()
    {
        QFETCH(bool, inGames);
        fillLibrary(file(), 300, 4);
        TestLibrary library;
        QVERIFY(People(library).remove("Player 2"));
        const QString before = standingsAsCsv(Leaderboard(library).standings("kalah"));
        const StoredGame last = *library.load(300);
        QByteArray damaged = contentsOf(file());
        const qsizetype at = inGames ? damaged.indexOf(library.games()[150].moves.toLatin1()) / 4096 * 4096 : 0;
        const qsizetype bytes = inGames ? 4096 : 60;
        writeFile(file(), damaged.replace(at, bytes, QByteArray(bytes, 'x')));

        const int rescued = library.database.rescue({}).value().games;
        QVERIFY2(rescued >= 270 && rescued <= 300 && (rescued < 300) == inGames, qPrintable(library.news));
        TestLibrary mended;
        QCOMPARE(mended.games().size(), rescued);
        QCOMPARE(mended.load(300)->uid, last.uid);
        QCOMPARE(standingsAsCsv(Leaderboard(mended).standings("kalah")) != before, inGames);
        QCOMPARE(library.database.rescue(setAside()).value().games, 0);
    }

    void tournamentsOfOneNameAreAllRescuedWithTheirGames()
    {
        const QString damaged = m_folders->path("damaged.sqlite");
        TestLibrary lost(damaged);
        const QList uids{addTournament(lost, {"Ada", "Bo", "Cy", "Di"}),
                         addTournament(lost, {"Ada", "Bo", "Cy", "Di"})};
        StoredGame played = *lost.load(*TournamentStore(lost).gameOf(uids[0], 0, 0));
        played.game = finishedGame("a", "b", GameResult::NorthWon).game;
        QVERIFY(lost.save(played) && TournamentStore(lost).gameOf(uids[1], 0, 1));
        const auto before = TournamentStore(lost).all();
        spoilHeader(damaged);

        fillLibrary(file(), 5);
        TestLibrary library;
        addTournament(library, {"Ed", "Flo", "Gus"});
        QCOMPARE(runCli({"rescue", damaged}).out, "Games rescued: 2\nTournaments rescued: 2\n");
        QCOMPARE(runCli({"rescue", damaged}).out, "Games rescued: 0\n");
        QCOMPARE(TournamentStore(library).all().sliced(1), before);
        QCOMPARE(library.load(*TournamentStore(library).gameOf(uids[0], 0, 0))->uid, played.uid);
    }

    void aGameThatWasPlayedOnAfterTheBackupIsBroughtUpToDate()
    {
        const QString damaged = m_folders->path("damaged.sqlite");
        QVERIFY(TestLibrary(damaged).save(m_game));
        runSql(damaged, "UPDATE games SET updated_at = updated_at - 1000");
        writeFile(file(), contentsOf(damaged));
        m_game.game.play(pitOf('F'));
        QVERIFY(TestLibrary(damaged).save(m_game));
        QCOMPARE(Database().rescue({damaged}).value().games, 1);
        QCOMPARE(TestLibrary().games().size(), 1);
        QCOMPARE(TestLibrary().games().front().moves, "CF");
    }

    void anOlderDamagedLibraryIsRescuedIntoThePresentOne()
    {
        TestLibrary library;
        saveFinished(library, "Ada", "Bo", GameResult::SouthWon);
        writeFile(m_folders->path("old"),
                  contentsOf(dataFile("library-1.sqlite")).replace(0, 16, QByteArray(16, 'x')));
        QCOMPARE(library.database.rescue({m_folders->path("old")}).value().games, 7);
        QCOMPARE(Leaderboard(library).standings("kalah").front().tally.count(), 4);
        QVERIFY(recordText(*library.load(7)).contains("good"));
    }

    void twoCopiesOfAnOlderLibraryAgreeOnWhatIsTheSame()
    {
        const QString released = dataFile("../release/1.1/library.sqlite");
        writeFile(file(), contentsOf(released));
        const Database::Rescued rescued = Database().rescue({released}).value();
        QCOMPARE(rescued.games + rescued.tournaments, 0);
    }

    void withoutRoomARescueFailsWithTheCauseAndIsTakenUpAgain_data()
    {
        QTest::addColumn<bool>("copyIsThere");
        QTest::newRow("for the copy of the damaged file") << false;
        QTest::newRow("for the work after that") << true;
    }

    void withoutRoomARescueFailsWithTheCauseAndIsTakenUpAgain()
    {
        QFETCH(bool, copyIsThere);
        fillLibrary(file(), 300);
        const QByteArray damaged = spoilHeader();
        if (copyIsThere) {
            writeFile(QFileInfo(file()).dir().filePath("library-damaged-1.sqlite"), damaged);
        }
        QList<CliRun> runs;
        if (!withRoomFor(damaged.size() / 2, [&] { runs = {runCli({"rescue"}), runCli({"games"})}; })) {
            QSKIP("This system cannot limit the size of files");
        }
        for (const CliRun& run : std::as_const(runs)) {
            QVERIFY2(run.status == 1 && run.out.isEmpty() && run.err.contains("too large"),
                     qPrintable(run.out + run.err));
        }
        QCOMPARE(contentsOf(file()), damaged);
        QCOMPARE(TestLibrary().games().size(), 300);
        QCOMPARE(setAside().size(), 1);
    }

    void aRescueThatIsKilledIsTakenUpAgain()
    {
        constexpr int games = 3000;
        fillLibrary(file(), games);
        spoilHeader();
        QProcess rescue;
        rescue.start(cliPath(), {"rescue"});
        QTRY_VERIFY_WITH_TIMEOUT(!setAside().isEmpty(), 120'000);
        rescue.kill();
        rescue.waitForFinished(-1);
        QCOMPARE(TestLibrary().games().size(), games);
        QCOMPARE(setAside().size(), 1);
    }
};

SOWSTONE_SUITE(rescue, RescueTest)
#include "rescue_test.moc"
