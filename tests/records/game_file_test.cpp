#include "app/library/importer.h"
#include "app/library/leaderboard.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace sowstone;
using namespace sowstone::test;

class GameFileTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }

    tl::expected<GameFile, QString> opened(const QByteArray& bytes) const
    {
        writeFile(path("games.ogn"), bytes);
        return GameFile::open(path("games.ogn"));
    }

    static RecordedGame first(const QString& text) { return GameFile::fromText(text).value().at(0); }

    static Importer::Totals import(Library& library, const QString& text)
    {
        Importer importer(library);
        importer.add(GameFile::fromText(text).value());
        return importer.totals();
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void theDayOfPlayIsReadAsItIsWritten()
    {
        const auto day = [](const QString& date) {
            return first("[Date \"" + date + "\"] F").stored->playedOn;
        };
        for (const char* date : {"2024.03.09", "2024-3-9", "2024/03/09 10:30", "09.03.2024", "9.3.2024"}) {
            QCOMPARE(day(date), "2024-03-09");
        }
        QCOMPARE(QStringList(
                     {day("2024.03.??"), day("2024"), day("????.??.??"), day("09/03/2024"), day("2024.13.01")}),
                 QStringList({"2024-03", "2024", "", "09/03/2024", "2024.13.01"}));
    }

    void aFileThatCannotBeUsedIsNamedWithTheReason()
    {
        const QString missing = path("none.ogn");
        QVERIFY(
            GameFile::open(missing).error().contains("Could not read " + QDir::toNativeSeparators(missing)));
        QVERIFY(GameFile::open(m_folder->path()).error().contains("is a folder"));
        QVERIFY(opened("").error().contains("games.ogn holds no game"));
        QVERIFY(opened(QByteArray("\x89PNG\n\0\0\0\nF f", 12).repeated(9)).error().contains("not a text file"));
    }

    void anIllegalMoveIsReportedWithItsGameLineAndReason()
    {
        const GameFile file = GameFile::fromText("A *\n[Variant \"oware\"]\n1. F f\n2. a b").value();
        QCOMPARE(file.at(1).problem,
                 "Game 2, line 4: Move 3 (a) is illegal in oware. Pit a is your opponent's. "
                 "Choose one in your own row.");
        QCOMPARE(movesOf(file.at(1).stored->game).toStdString(), "Ff");
    }

    void rulesThatWereAssumedAreSaidToBe()
    {
        QVERIFY(first("C F a").problem.contains("Variant tag"));
        QCOMPARE(GameFile::fromText("C F a", rulesOf("kalah"))->at(0).problem, "");
    }

    void aNameBeyondTheLimitRefusesItsGame()
    {
        const QString record = "[North \"%1\"] F";
        QVERIFY(first(record.arg(QString(64, u'é'))).stored);
        QVERIFY(!first(record.arg(QString(65, u'é'))).stored);
        QVERIFY(first(record.arg(QString(65, u'é'))).problem.contains("at most 64 characters"));
    }

    void namesStayTextInARecord()
    {
        for (const char* name :
             {"<b>x</b>", "=1+1", "'; DROP TABLE", "\"] [Result \"1-0\\", "ليلى 🎲", "%1 {", "cpu:3"}) {
            const StoredGame stored{.game = gameOf("ayo", {}, "A"), .south = playerOf(name)};
            QVERIFY(writeGame(path("one.ogn"), stored));
            const RecordedGame again = GameFile::open(path("one.ogn"))->at(0);
            QCOMPARE(again.stored->south, stored.south);
            QCOMPARE(again.stored->north, Player());
            QVERIFY(!again.stored->outcome());
        }
    }

    void importedGamesKeepTheirNotesAndChangeNoRating()
    {
        Library library(path("library.sqlite"));
        const QString won = recordText(finishedGame("Ada", "Bo", GameResult::SouthWon));
        QCOMPARE(import(library, won + "\n[Opening \"Fan\"] F {good} (A) f").added, 2);

        QCOMPARE(recordText(*library.load(1)), won);
        QVERIFY(recordText(*library.load(2)).endsWith("[Opening \"Fan\"]\n\n1. F { good } ( A ) f\n"));
        QVERIFY(Leaderboard(library).rebuild());
        QVERIFY(Leaderboard(library).standings("kalah").isEmpty());
        QVERIFY(library.knownNames().isEmpty());
        QVERIFY(library.unfinished().isEmpty());
    }

    void importingAgainAddsOnlyWhatIsNew()
    {
        Library library(path("library.sqlite"));
        QCOMPARE(import(library, "F f * F f *").added, 2);
        const Importer::Totals again = import(library, "1. F f * A * F f * F f * [South \"Bo\"] F f");
        QCOMPARE(again.known, 2);
        QCOMPARE(again.added, 3);
    }

    void anExportAddsNothingToItsOwnLibrary_data()
    {
        QTest::addColumn<bool>("asPgn");
        QTest::newRow("OGN") << false;
        QTest::newRow("PGN") << true;
    }

    void anExportAddsNothingToItsOwnLibrary()
    {
        QFETCH(bool, asPgn);
        Library library(path("library.sqlite"));
        saveFinished(library, "Ada", "cpu:3", GameResult::SouthWon, "toguz");
        saveFinished(library, "Ada", "Bo", GameResult::Draw);
        saveFinished(library, "Ada", "Bo", GameResult::Draw);
        StoredGame resigned{
            .game = gameOf("ayo", {}, "A"),
            .north = *Player::outsideEngine("aalina"),
            .declared = Outcome{.winner = Side::North, .reason = Outcome::Reason::Resignation},
            .clock = ClockState{.control = *parseTimeControl("5+3"), .times = {std::chrono::seconds(9)}}};
        QVERIFY(library.save(resigned));
        import(library, "[South \"Cy\"] {first} F (A) f 1-0 {time}\n[Event \"none\"] {no moves}");
        QVERIFY(Leaderboard(library).rename("Cy", "Di"));

        QString exported;
        for (const GameSummary& game : library.games()) {
            exported +=
                recordText(*library.load(game.id), asPgn ? RecordFormat::Pgn : RecordFormat::Ogn) + '\n';
        }
        const Importer::Totals totals = import(library, exported);
        QEXPECT_FAIL("PGN", "KnownGames knows a stored game only as it is exported in OGN", Continue);
        QCOMPARE(QList({totals.added, totals.known}), QList({0, 6}));

        Library other(path("other.sqlite"));
        QCOMPARE(import(other, exported).added, 6);
        QCOMPARE(other.load(3)->outcome(), resigned.outcome());
        QVERIFY(other.load(3)->north.isPerson());
    }

    void whatTheLastReleaseImportedIsStillThere()
    {
        writeFile(path("library.sqlite"), contentsOf(dataFile("../release/1.0/library.sqlite")));
        Library library(path("library.sqlite"));
        QVERIFY(Leaderboard(library).rename("Iþýk Yýlmaz", "Işık Y."));
        Importer importer(library);
        for (const QFileInfo& file : QDir(dataFile("../release/1.0/imported")).entryInfoList(QDir::Files)) {
            QVERIFY(importer.add(*GameFile::open(file.filePath())));
        }
        QCOMPARE(QList({importer.totals().added, importer.totals().known}), QList({0, 8}));
        QCOMPARE(import(library, R"([Event "twice"] F {new} f * [Event "twice"] [South "Cy"] F f *)").added, 2);

        QCOMPARE(library.load(14)->playedOn, "2024-03-09");
        QCOMPARE(library.load(14)->outcome(),
                 (Outcome{.winner = Side::South, .reason = Outcome::Reason::Recorded}));
        QVERIFY(library.load(16)->outcome()->reason == Outcome::Reason::Score);
    }

    void namesThatDifferOnlyInTurkishCapitalsAreOnePlayer()
    {
        Library library(path("library.sqlite"));
        for (const char* name : {"Işık", "IŞIK", "ışık", "İpek", "ipek", "Sıla", "Sila"}) {
            saveFinished(library, name, "cpu:1", GameResult::SouthWon);
        }
        QCOMPARE(library.knownNames(), QStringList({"Sila", "Sıla", "İpek", "Işık"}));

        writeFile(path("old.sqlite"), contentsOf(dataFile("../release/1.0/library.sqlite")));
        Library old(path("old.sqlite"));
        saveFinished(old, "Işık", "cpu:1", GameResult::SouthWon);
        saveFinished(old, "IŞIK", "cpu:1", GameResult::SouthWon);
        QCOMPARE(old.knownNames().first(2), QStringList({"IŞIK", "Işık"}));
    }

    void aGameOfWhichNoMoveCanBeReadIsNotStored()
    {
        Library library(path("library.sqlite"));
        const Importer::Totals totals =
            import(library, "[Event \"1\"] 1. z9z9 *\n[Event \"2\"] F F *\n[Event \"3\"] 1-0");
        QCOMPARE(QList({totals.added, totals.cutShort, totals.refused}), QList({2, 1, 1}));
    }

    void aGamePlayedPastARepetitionComesBackFromTheLibrary()
    {
        Library library(path("library.sqlite"));
        import(library, R"([FEN "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"] FfAaBbCcDdEeF 24-24)");
        QCOMPARE(library.load(1).value().game.ply(), 13U);
    }

    void aFileMayBeLargerThan64MiB()
    {
        const QByteArray gap = QByteArray(1 << 20, ' ').repeated(65);
        QCOMPARE(opened("F f *" + gap + "A a *")->size(), 2);
    }

    void aLongFileIsImportedWhole()
    {
        Library library(path("library.sqlite"));
        QCOMPARE(import(library, QString("F f *\n").repeated(4001) + "[Variant \"go\"]").added, 4001);
        QCOMPARE(library.games().size(), 4001);
    }

    void playingOnFromAnImportedGameLeavesItAsItWas()
    {
        Library library(path("library.sqlite"));
        import(library, R"([South "Ada"] [North "Bo"] F {good})");
        StoredGame stored = *library.load(1);
        stored.game.play(pitOf('f'));
        QVERIFY(library.save(stored));
        QCOMPARE(stored.id, 2);
        QVERIFY(!stored.counts());
        QVERIFY(recordText(*library.load(1)).endsWith("1. F { good }\n"));
    }

    void aDeletedNameLeavesImportedRecordsToo()
    {
        Library library(path("library.sqlite"));
        import(library, R"([White "Ada"] [Black "Bo"] 1. 87(10))");
        QVERIFY(Leaderboard(library).remove("ada"));
        QVERIFY(!recordText(*library.load(1)).contains("Ada"));
        QVERIFY(recordText(*library.load(1)).contains("[North \"Bo\"]"));
    }
};

SOWSTONE_SUITE(game_file, GameFileTest)
#include "game_file_test.moc"
