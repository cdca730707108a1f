#include "engine/game/record_reader.h"
#include "engine/search/random.h"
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
        RecordPlace place;
        while (const auto reading = readRecord(text.toStdString(), place)) {
            place = reading->next;
            const Record record = reading->record.value_or(Record());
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
                const QString pgn = toQString(toPgn(Record{.game = gameOf(row[0], row[1], row[2])}));
                QCOMPARE(outline(pgn.section("\n\n", 1)).section(':', 0, 0), "bestemshe");
            }
        }
        QCOMPARE(outline("1. 76 98").section(':', 0, 0), "toguz");
    }

    void everyWholeGameIsReadBackWithItsOutcome()
    {
        for (const QStringList& row : readTable(dataFile("world/games.tsv"))) {
            const Record record{.game = gameOf(row[0], row[1], row[2])};
            for (const std::string& text : {toOgn(record), toPgn(record)}) {
                const RecordReading reading = readRecord(text).value();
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

    void aRecordOpensPastAMajorityInEveryGameThatHasOne()
    {
        int played = 0;
        for (const Rules& rules : games()) {
            if (!rules.end().majority && rules.end().target == 0) {
                continue;
            }
            detail::Random random(1);
            Game game(rules);
            // Until a game that is decided has moves left, as its players see it.
            while (!game.isOver() || legalMoves(rules, game.unended()).empty() ||
                   game.ending()->reason == EndReason::Repetition) {
                game = game.isOver() ? Game(rules) : game;
                QVERIFY(game.play(random.oneOf(game.legalMoves())));
            }
            const QString moves = movesOf(game) + toQString(legalMoves(rules, game.unended()).front());
            const QString read = outline(QString("[Variant \"%1\"]\n%2").arg(toQString(rules), moves));
            QCOMPARE(read.section(' ', 1, 1), moves);
            QVERIFY2(!read.contains('!'), qPrintable(read));
            ++played;
        }
        QCOMPARE(played, 6);
    }

    void aRecordCarriesAPlayersOwnRules()
    {
        const Rules rules =
            ownRules(R"(name='Ayo "of" [ours] \ {1}',board={pits=13},sow={direction="either"})");
        const Record record{.game = gameOf(toQString(rules), {}, "LL lR AL")};
        for (const std::string& text : {toOgn(record), toPgn(record)}) {
            const RecordReading reading = readRecord(text).value();
            QVERIFY2(reading.record && !reading.error, text.c_str());
            QVERIFY(reading.record->game.rules() == rules);
            QCOMPARE(movesOf(reading.record->game), "LL lR AL");
        }
        const RecordReading bad =
            readRecord("[Variant \"Custom\"]\n[Rules \"g={board={pits=99}}\"]\n1. A").value();
        QVERIFY(!bad.record);
        QCOMPARE(std::get<RulesError>(bad.error->cause).option, "board.pits");
    }

    void publishedGamesOpenAsTheyAreWritten()
    {
        if (publicFile("world-records.tsv").isEmpty()) {
            QSKIP(noPublicData);
        }
        for (const QStringList& row : readTable(publicFile("world-records.tsv"))) {
            const bool fromStart = row[1] == toQString(rulesOf(row[0]).start());
            const QString text = (fromStart ? "" : QString("[FEN \"%1\"]\n").arg(row[1])) + row[2];
            const RecordReading reading = readRecord(text.toStdString()).value();
            QVERIFY2(!reading.error, qPrintable(text));
            QCOMPARE(movesOf(reading.record->game), movesOf(gameOf(row[0], row[1], row[3])));
            QCOMPARE(toQString(reading.record->game.position()).chopped(1), row[4].chopped(1));
        }
    }
};

SOWSTONE_SUITE(world_records, WorldRecordsTest)
#include "world_records_test.moc"
