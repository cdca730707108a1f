#include "engine/records/any_record.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

class WorldRecordsTest : public QObject {
    Q_OBJECT

    /// Each game of a text as `rules: moves result`, with `!word` after it for an error.
    static QString outline(const QString& text)
    {
        QStringList games;
        any::RecordPlace place;
        while (const auto reading = any::readRecord(text.toStdString(), place)) {
            place = reading->next;
            const any::Record record = reading->record.value_or(any::Record());
            games << toQString(record.game.rules()) + ": " + movesOf(record.game) +
                         (record.outcome() ? ' ' + winnerName(*record.outcome()) : "") +
                         (reading->error ? " !" + toQString(reading->error->text) : "");
        }
        return games.join(" | ");
    }

private slots:
    void baoOpensAsItIsPrinted_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("bare") << "6L* 6R 4R 6R 5L 3R 8> 8";
        QTest::newRow("numbered") << "1. 6L* 6R 2. 4R 6R 3. 5L 3R 4. 8> 8 *";
        QTest::newRow("with colons") << "1: 6L* 6R;\r\n2: 4R 6R;\r\n3: 5L 3R; 4: 8> 8;\r\n";
        QTest::newRow("without dots") << "1 6L* 6R\n2 4R 6R\n3 5L 3R\n4 8+ 8\n";
        QTest::newRow("with rows") << "1.A6L* a6R 2.A4R a6R {a capture} 3.A5L! a3R 4.A8> a8";
        QTest::newRow("titled") << "A game from Zanzibar\n\n1. 6L*, 6R 2. 4R, 6R 3. 5L, 3R 4. 8>, 8";
        QTest::newRow("tagged") << "[Variant \"Bao la Kiswahili\"]\n\n1. 6l 6r 2. 4r 6r 3. 5l 3r 4. 8> 8";
    }

    void baoOpensAsItIsPrinted()
    {
        QFETCH(QString, text);
        QCOMPARE(outline(text), "bao: A6L a6R A4R a6R A5L a3R A8R> a8R");
    }

    void eachGameOfAFileIsReadInItsOwnNotation()
    {
        QCOMPARE(outline("[Variant \"omweso\"]\n1. B7 b2 0-1\n\n[Variant \"Ô ăn quan\"]\n1. CR+6 aL *\n\n"
                         "[Variant \"kalah:pie=on\"]\n1. A swap 2. C *\n\n[Variant \"oware\"]\n1. F f *"),
                 "omweso: B7 b2 north | oanquan: CR aL | kalah:pie=on: AxC | oware: Ff");
        QCOMPARE(outline("1. 6L* 6R 2. 1L 6R"), "bao: A6L a6R !1L");
    }

    void bestemsheIsToldFromToguzByWhereItsMovesLand()
    {
        QCOMPARE(outline("1. c1d2 b2c1"), "bestemshe: Cd");
        for (const QStringList& row : readTable(dataFile("world/games.tsv"))) {
            if (row[0] == "bestemshe") {
                const QString pgn = toQString(toPgn(any::Record{.game = contestOf(row[0], row[1], row[2])}));
                QCOMPARE(outline(pgn.section("\n\n", 1)).section(':', 0, 0), "bestemshe");
            }
        }
        QCOMPARE(outline("1. 76 98").section(':', 0, 0), "toguz");
    }

    void everyWholeGameIsReadBackWithItsOutcome()
    {
        for (const QStringList& row : readTable(dataFile("world/games.tsv"))) {
            const any::Record record{.game = contestOf(row[0], row[1], row[2])};
            for (const std::string& text : {toOgn(record), toPgn(record)}) {
                const any::RecordReading reading = any::readRecord(text).value();
                QVERIFY2(reading.record && !reading.error, text.c_str());
                QVERIFY(reading.record->game.position() == record.game.position());
                QCOMPARE(reading.record->outcome(), record.game.outcome());
            }
        }
    }

    void aLeadThatOnlyDrawsIsNotReadAsAWin()
    {
        const QString drawn =
            "[Variant \"songo\"]\n[FEN \"0-0-0-0-0-1-0-5-0-0-0-0-0-0-38-26-S\"]\n[Result \"39-31\"]\n";
        QCOMPARE(outline(drawn), "songo:  draw");
    }

    void theStableReaderRefusesWhatItsTypesCannotHold()
    {
        const RecordReading reading = readRecord("[Variant \"bao\"]\n1. 7L* 5R").value();
        QVERIFY(!reading.record && std::holds_alternative<RulesError>(reading.error->cause));
    }

    void publishedGamesOpenAsTheyAreWritten()
    {
        if (publicFile("world-records.tsv").isEmpty()) {
            QSKIP(noPublicData);
        }
        for (const QStringList& row : readTable(publicFile("world-records.tsv"))) {
            const bool fromStart = row[1] == toQString(variantOf(row[0]).start());
            const QString text = (fromStart ? "" : QString("[FEN \"%1\"]\n").arg(row[1])) + row[2];
            const any::RecordReading reading = any::readRecord(text.toStdString()).value();
            QVERIFY2(!reading.error, qPrintable(text));
            QCOMPARE(movesOf(reading.record->game), movesOf(contestOf(row[0], row[1], row[3])));
            QCOMPARE(toQString(reading.record->game.position()).chopped(1), row[4].chopped(1));
        }
    }
};

SOWSTONE_SUITE(world_records, WorldRecordsTest)
#include "world_records_test.moc"
