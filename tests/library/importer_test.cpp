#include "app/library/game_search.h"
#include "app/library/leaderboard.h"
#include "app/library/people.h"
#include "app/library/results.h"
#include "app/records/text_decoding.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace sowstone;
using namespace sowstone::test;

class ImporterTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }

    GameFile readAs(const QByteArray& bytes, const QByteArray& encoding) const
    {
        writeFile(path("games.ogn"), bytes);
        return GameFile::open(path("games.ogn"), GameFile::usualRules(), {}, encoding).value();
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void importedGamesKeepTheirNotesAndChangeNoRating()
    {
        TestLibrary library(path("library.sqlite"));
        const QString won = recordText(finishedGame("Ada", "Bo", GameResult::SouthWon));
        QCOMPARE(library.import(won + "\n[Opening \"Fan\"] F {good} (A) f").added, 2);

        QCOMPARE(recordText(*library.load(1)), won);
        QVERIFY(recordText(*library.load(2)).endsWith("[Opening \"Fan\"]\n\n1. F { good } ( A ) f\n"));
        rebuildStandings(library);
        QVERIFY(Leaderboard(library).standings("kalah").isEmpty());
        QVERIFY(library.knownNames().isEmpty());
        QVERIFY(library.unfinished().isEmpty());
    }

    void importingAgainAddsOnlyWhatIsNew()
    {
        TestLibrary library(path("library.sqlite"));
        QCOMPARE(library.import("F f * F f *", {.addsDoubtful = true}).added, 2);
        const Importer::Totals again =
            library.import("1. F f * A * F f * F f * [South \"Bo\"] F f", {.addsDoubtful = true});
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
        TestLibrary library(path("library.sqlite"));
        saveFinished(library, "Ada", "cpu:3", GameResult::SouthWon, "toguz");
        saveFinished(library, "Ada", "Bo", GameResult::Draw);
        saveFinished(library, "Ada", "Bo", GameResult::Draw);
        StoredGame resigned{
            .game = gameOf("ayo", {}, "A"),
            .north = *Player::outsideEngine("aalina"),
            .declared = Outcome{.winner = Side::North, .reason = Outcome::Reason::Resignation},
            .clock = ClockState{.control = *parseTimeControl("5+3"), .times = {std::chrono::seconds(9)}}};
        QVERIFY(library.save(resigned));
        library.import("[South \"Cy\"] {first} F (A) f 1-0 {time}\n[Event \"none\"] {no moves}");
        QVERIFY(People(library).rename("Cy", "Di"));

        QString exported;
        for (const GameSummary& game : library.games()) {
            exported +=
                recordText(*library.load(game.id), asPgn ? RecordFormat::Pgn : RecordFormat::Ogn) + '\n';
        }
        const Importer::Totals totals = library.import(exported);
        QCOMPARE(QList({totals.added, totals.known}), QList({0, 6}));

        TestLibrary other(path("other.sqlite"));
        QCOMPARE(other.import(exported).added, 6);
        QCOMPARE(other.load(3)->outcome(), resigned.outcome());
        QVERIFY(other.load(3)->north.isPerson());
    }

    void whatTheFirstReleaseImportedIsStillThere()
    {
        writeFile(path("library.sqlite"), contentsOf(dataFile("../release/1.0/library.sqlite")));
        TestLibrary library(path("library.sqlite"));
        Importer importer(library.database);
        for (const QFileInfo& file : QDir(dataFile("../release/1.0/imported")).entryInfoList(QDir::Files)) {
            QVERIFY(importer.add(*GameFile::open(file.filePath())));
        }
        QCOMPARE(QList({importer.totals().added, importer.totals().known}), QList({0, 8}));
        const Importer::Totals more =
            library.import(R"([Event "twice"] F {new} f * [Event "twice"] [South "Cy"] F f *)");
        QCOMPARE(QList({more.copies, more.added}), QList({1, 1}));

        QCOMPARE(library.load(14)->playedOn, "2024-03-09");
        QCOMPARE(library.load(14)->outcome(),
                 (Outcome{.winner = Side::South, .reason = Outcome::Reason::Recorded}));
        QVERIFY(library.load(16)->outcome()->reason == Outcome::Reason::Score);
    }

    void namesThatDifferOnlyInTurkishCapitalsAreOnePlayer()
    {
        TestLibrary library(path("library.sqlite"));
        for (const char* name : {"Işık", "IŞIK", "ışık", "İpek", "ipek", "Sıla", "Sila"}) {
            saveFinished(library, name, "cpu:1", GameResult::SouthWon);
        }
        QCOMPARE(library.knownNames(), QStringList({"Sila", "Sıla", "İpek", "Işık"}));

        writeFile(path("old.sqlite"), contentsOf(dataFile("../release/1.0/library.sqlite")));
        TestLibrary old(path("old.sqlite"));
        saveFinished(old, "Işık", "cpu:1", GameResult::SouthWon);
        saveFinished(old, "IŞIK", "cpu:1", GameResult::SouthWon);
        QCOMPARE(old.knownNames().first(2), QStringList({"IŞIK", "Işık"}));
    }

    void aGameOfWhichNoMoveCanBeReadIsNotStored()
    {
        TestLibrary library(path("library.sqlite"));
        const Importer::Totals totals = library.import(
            "[Event \"1\"] 1. z9z9 *\n[Event \"2\"] F F *\n[Event \"3\"] 1-0", {.addsDoubtful = true});
        QCOMPARE(QList({totals.added, totals.refused}), QList({2, 1}));
    }

    void aGamePlayedPastARepetitionComesBackFromTheLibrary()
    {
        TestLibrary library(path("library.sqlite"));
        library.import(R"([FEN "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"] FfAaBbCcDdEeF 24-24)");
        QCOMPARE(library.load(1).value().game.ply(), 13U);
    }

    void aLongFileIsImportedWhole()
    {
        TestLibrary library(path("library.sqlite"));
        QCOMPARE(library.import(QString("[Event \"x\"] F f *\n").repeated(4001) + "[Variant \"go\"]").added,
                 4001);
        QCOMPARE(library.games().size(), 4001);
    }

    void playingOnFromAnImportedGameLeavesItAsItWas()
    {
        TestLibrary library(path("library.sqlite"));
        library.import(R"([South "Ada"] [North "Bo"] F {good})");
        StoredGame stored = *library.load(1);
        stored.game.play(pitOf('f'));
        QVERIFY(library.save(stored));
        QCOMPARE(stored.id, 2);
        QVERIFY(!stored.counts());
        QVERIFY(recordText(*library.load(1)).endsWith("1. F { good }\n"));
    }

    void aDeletedNameLeavesImportedRecordsToo()
    {
        TestLibrary library(path("library.sqlite"));
        library.import(R"([White "Ada"] [Black "Bo"] 1. 87(10))");
        QVERIFY(People(library).remove("ada"));
        QVERIFY(!recordText(*library.load(1)).contains("Ada"));
        QVERIFY(recordText(*library.load(1)).contains("[North \"Bo\"]"));
    }

    void anotherEncodingMendsTheNamesUnlessItIsOnlyAGuess()
    {
        const QByteArray bytes = toCodePage("[Event \"Кубок\"] [South \"Ян\"] [North \"Ли\"] F {да} f *\n"
                                            "[South \"Ли\"] [North \"Bo\"] F f *\n[South \"Bo\"] F f *",
                                            "windows-1251");
        TestLibrary library(path("library.sqlite"));
        QCOMPARE(library.import(readAs(bytes, "windows-1252")).added, 3);
        QCOMPARE(library.load(1)->south.name, "ßí");

        Importer::Totals totals = library.import(readAs(bytes, "windows-1251"), {.trustsEncoding = true});
        QCOMPARE(QList({totals.added, totals.known, totals.mended}), QList({0, 3, 2}));
        totals = library.import(readAs(bytes, "windows-1254"));
        QCOMPARE(QList({totals.added, totals.known, totals.mended}), QList({0, 3, 0}));

        QCOMPARE(recordText(*library.load(1)), recordText(*readAs(bytes, "windows-1251").at(0).stored));
        QCOMPARE(library.load(2)->south.name, "Ли");
        QCOMPARE(People(library).find("ßí"), 0);
        QVERIFY(library.catchUp());
        QCOMPARE(GameSearch(library).find({.words = "кубок ян"}), QList<qint64>{1});
    }

    void gamesThatDifferOnlyInTheirNamesAreNotTakenForEachOther()
    {
        TestLibrary library(path("library.sqlite"));
        library.import("[South \"Ян\"] F f *");
        const GameFile other = readAs(toCodePage("[South \"Ли\"] F f *", "windows-1251"), "windows-1251");
        QCOMPARE(library.import(other, {.trustsEncoding = true}).added, 1);
    }

    void namesThatTheFirstReleaseGarbledAreMended()
    {
        writeFile(path("library.sqlite"), contentsOf(dataFile("../release/1.0/library.sqlite")));
        TestLibrary library(path("library.sqlite"));
        const GameFile file =
            readAs(contentsOf(dataFile("../release/1.0/imported/windows-1254.ogn")), "windows-1254");
        QCOMPARE(library.import(file, {.trustsEncoding = true}).mended, 1);
        QCOMPARE(library.load(15)->south.name, "Işık Yılmaz");
    }

    void doubtfulGamesAreLeftOutUntilTheyAreAskedFor()
    {
        const QString book = "[South \"Ada\"] 1. F f 2. B e *\n1. A a 1-0\n[South \"Bo\"] 1. F F *";
        TestLibrary library(path("library.sqlite"));
        Importer::Totals totals = library.import(book);
        QCOMPARE(totals.added, 1);
        QCOMPARE(totals.doubtful, QList({1, 2}));
        totals = library.import(book, {.addsDoubtful = true});
        QCOMPARE(QList({totals.added, totals.known}), QList({2, 1}));
        QCOMPARE(library.import(book).doubtful, QList<int>());
    }

    void importsAreUndoneFromTheLatestButForGamesWithNotes()
    {
        TestLibrary library(path("library.sqlite"));
        saveFinished(library, "Ada", "Bo", GameResult::Draw);
        library.import("[South \"Cy\"] F f *");
        library.import("[South \"Cy\"] F f *\n[South \"Ada\"] [North \"Di\"] A a *\n[South \"Ed\"] B b *");
        StoredGame annotated = *library.load(4);
        QVERIFY(library.saveNotes(annotated));

        const UndoneImport undone = undoImport(library, lastImport(library));
        QCOMPARE(QList({undone.removed, undone.kept}), QList({1, 1}));
        QVERIFY(library.catchUp() && People(library).find("Di") == 0);
        QCOMPARE(GameSearch(library).find({.words = "ada"}), QList<qint64>{1});
        QCOMPARE(undoImport(library, lastImport(library)).removed, 1);
        QCOMPARE(lastImport(library), 0);
        QCOMPARE(library.games().size(), 2);
    }
};

SOWSTONE_SUITE(importer, ImporterTest)
#include "importer_test.moc"
