#include "app/storage/importer.h"
#include "app/storage/leaderboard.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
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

    void everyEncodingGivesTheSameName_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "[South \"José O’Neil\"]\r\n\r\n1. F f\r\n";
        for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"}) {
            QTest::addRow("%s, marked", name)
                << QByteArray(QStringEncoder(name, QStringEncoder::Flag::WriteBom)(text));
        }
        for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            QTest::newRow(name) << QByteArray(QStringEncoder(name)(text));
        }
        QTest::newRow("Windows-1252") << QByteArray("[South \"Jos\xE9 O\x92Neil\"]\n1. F f");
        QTest::newRow("joined to Latin-1") << text.toUtf8() + "{caf\xE9}";
        QTest::newRow("padded with zeros") << text.toUtf8() + QByteArray(500, '\0');
    }

    void everyEncodingGivesTheSameName()
    {
        QFETCH(QByteArray, bytes);
        const RecordedGame game = opened(bytes).value().at(0);
        QCOMPARE(game.problem, "");
        QCOMPARE(game.stored->south.name, "José O’Neil");
        QCOMPARE(game.stored->game.ply(), 2U);
    }

    void aFileThatCannotBeUsedIsNamedWithTheReason()
    {
        QVERIFY(GameFile::open(path("none.ogn")).error().contains("Could not read " + path("none.ogn")));
        QVERIFY(GameFile::open(m_folder->path()).error().contains("is a folder"));
        QVERIFY(opened("").error().contains("games.ogn holds no game"));
        QVERIFY(opened(QByteArray("\x89PNG\n\0\0\0\nF f", 12).repeated(9)).error().contains("not a text file"));

        writeFile(path("large.ogn"), "F f");
        QVERIFY(QFile::resize(path("large.ogn"), GameFile::maxBytes + 1));
        QVERIFY(GameFile::open(path("large.ogn")).error().contains("at most 64 MiB"));
    }

    void anIllegalMoveIsReportedWithItsGameLineAndReason()
    {
        const GameFile file = GameFile::fromText("A *\n[Variant \"oware\"]\n1. F f\n2. a b").value();
        QCOMPARE(file.at(1).problem,
                 "Game 2, line 4: Move 3 (a) is illegal in oware. Pit a is your opponent's. "
                 "Choose one in your own row.");
        QCOMPARE(toString(file.at(1).stored->game.moves()), "Ff");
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
            QCOMPARE(again.result, GameResult::Unfinished);
        }
    }

    void importedGamesKeepTheirNotesAndChangeNoRating()
    {
        Library library(path("library.sqlite"));
        const QString won = toOgn(finishedGame("Ada", "Bo", GameResult::SouthWon));
        QCOMPARE(import(library, won + "\n[Opening \"Fan\"] F {good} (A) f").added, 2);

        QCOMPARE(toOgn(*library.load(1)), won);
        QVERIFY(toOgn(*library.load(2)).endsWith("[Opening \"Fan\"]\n\n1. F { good } ( A ) f\n"));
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
        QVERIFY(toOgn(*library.load(1)).endsWith("1. F { good }\n"));
    }

    void aDeletedNameLeavesImportedRecordsToo()
    {
        Library library(path("library.sqlite"));
        import(library, R"([White "Ada"] [Black "Bo"] 1. 87(10))");
        QVERIFY(Leaderboard(library).remove("ada"));
        QVERIFY(!toOgn(*library.load(1)).contains("Ada"));
        QVERIFY(toOgn(*library.load(1)).contains("[North \"Bo\"]"));
    }
};

SOWSTONE_SUITE(game_file, GameFileTest)
#include "game_file_test.moc"
