#include "engine/game/record_reader.h"
#include "engine/records/clock_notes.h"
#include "engine/records/continuation.h"
#include "engine/records/playstrategy.h"
#include "engine/records/result_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

/// Records as other programs write them, and as people type them.
class DialectsTest : public QObject {
    Q_OBJECT

    /// Each game as `rules moves result reason`, with `!word` after it for an error.
    static QString outline(const std::string& text)
    {
        QStringList games;
        RecordPlace place;
        while (const auto reading = readRecord(text, place)) {
            place = reading->next;
            QStringList words;
            if (const auto& record = reading->record) {
                words << toQString(record->game.rules()) << toQString(toString(record->game.moves()));
                if (const auto outcome = record->outcome()) {
                    words << toQString(ogn::resultText(*outcome)) << toQString(toString(outcome->reason));
                }
            }
            games << words.join(' ') + (reading->error ? '!' + toQString(reading->error->text) : "");
        }
        return games.join(" | ");
    }

    static Record read(const std::string& text) { return readRecord(text).value().record.value(); }
    static QString movesOf(const auto& record)
    {
        return toQString(toOgn(record)).section("\n\n", 1).simplified();
    }

private slots:
    void textIsReadAsItIsMeant_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("games");
        const auto row = [](const char* text, const char* games) {
            QTest::newRow(QByteArray(text).replace('\n', "\\n")) << QByteArray(text) << games;
        };
        for (const char* text :
             {"1. F f [good move] 2. B e", "1. F f\n[good move]\n2. B e",
              "1. F [!] f [хороший ход] 2. B [don't] e", "1. F f [a \"good\" move] 2. B e", "1. F f; 2. B e",
              "1. F; f; 2. B; e;", "1. F f ; a bad idea\n2. B e", "1. F - f 2. B-e",
              "1.\u200E F\u3000f\u2009 2.\u00A0B\u2060 e\u200F", "Moves: 1. F f 2. B e",
              "On Monday Ada wrote:\n> [Event \"x\"]\n> [South \"Ada\"]\n>\n> 1. F f\n> 2. B e\n\nThanks!",
              "> > [Event \"x\"]\n> > 1. F f 2. B e",
              "From: Ada\nDate: today\nSubject: game\n\nHello there,\n\n[Event \"x\"]\nF f B e",
              "[Event \"x\"]\nPlayed in the rain\n1. F f 2. B e", "1. F 1... f 2. B e",
              "1. F f 2. B e\nThanks for the game", "F f\n\nB e", "1. f1c2 a2d1 2. b1f2 b2c1"}) {
            row(text, "oware FfBe");
        }
        for (const char* result : {"26 - 22", "26:22", "26–22", "26 — 22.", "\nResult: 26-22", "Result 26 - 22",
                                   "\n\nScore 26:22"}) {
            row(QByteArray("1. F f ") + result, "oware Ff 26-22 recorded");
        }
        for (const char* result : {"0.5-0.5", "0,5 - 0,5", "½ – ½", "1/2 - 1/2", "1-1", "Draw"}) {
            row(QByteArray("1. F f ") + result, "oware Ff 1/2-1/2 recorded");
        }
        for (const char* result :
             {"1-0 (time)", "1-0 {time}", "1-0 on time", "North lost on time", "\nResult: 1-0 (time)"}) {
            row(QByteArray("1. F f ") + result, "oware Ff 1-0 time");
        }
        row("[Result \"1-0 (time)\"] 1. F f", "oware Ff 1-0 time");
        row("1. F f ( 1... { no move } ) 26-22", "oware Ff 26-22 recorded");
        row("[Result \"26 : 22\"] 1. F f", "oware Ff 26-22 recorded");
        row("[Result \"0-1\"] [Termination \"Time forfeit\"] 1. F f 0-1", "oware Ff 0-1 time");
        row("[Result \"1-0\"]\n1. F f North resigns", "oware Ff 1-0 resignation");
        row("[Result \"1-0\"]\n1. F f\nNorth gave up after a long think", "oware Ff 1-0 recorded");
        row("[Result \"1-0\"]\n1. F f aufgegeben", "oware Ff 1-0 recorded!aufgegeben");
        row("1. F f 2. B resigns", "oware FfB 1-0 resignation");
        row("[Result \"*\"] 1. F f North resigns", "oware Ff 1-0 resignation");
        row("[Result \"*\"] 1. F f {North resigns}", "oware Ff");
        row("1. F f North resigns 26-22", "oware Ff 26-22 resignation");
        row("1. F f (South resigns)", "oware Ff 0-1 resignation");
        row("[South \"Ada Obi\"] 1. F f Ada resigns", "oware Ff 0-1 resignation");
        row("1. F f draw agreed", "oware Ff 1/2-1/2 agreement");
        row("1. F f {South resigns here in another game}", "oware Ff");
        row("1. F f 2. B x", "oware FfB!x");
        row("1. F 0:05 f", "oware F!0:05");
        row("Variant: kalah\nSouth: Ada\nRound = 3\nMood: fine\n\n1. C F b", "kalah CFb");
        row("Game: Kalaha\nResult: 0-1\n1. C F b", "kalah CFb 0-1 recorded");

        row("1. F f 2. B e\n1. A a 2. B", "oware FfBe | oware AaB");
        row("1. F f 2. B e 1. A a", "oware FfBe | oware Aa");
        row("1 F f 2 B e\n1 A a 2 B", "oware FfBe | oware AaB");
        row("Game 1\n1. F f\nGame 2\n1. A a", "oware Ff | oware Aa");
        row("1. F f 2. F e\n1. A a", "oware Ff!F | oware Aa");
        row("[Variant \"kalah\"]\n1. C F b a 2. A\n1. C F a 2. A\n1. C A",
            "kalah CFbaA | kalah CFaA | kalah CA");
        row("F f B a\n\nB b C c", "oware FfBa | oware BbCc");
        row("1. 9z 44\n2. 54 12", "toguz !2.");

        row("1.\t76\t33\nResult 1 - 0\n\n1.\t98\t44\nResult 0,5 - 0,5",
            "toguz Gc 1-0 recorded | toguz Id 1/2-1/2 recorded");
        row("1. 76(10) 33(10) 2. 54 (22) 99 (22) 3. 67 24 4. 56 13Х", "toguz GcEiFbEa");
        row("1 76 33\n2 54 99", "toguz GcEi");
        row("1. 76-33 2. 54 – 99", "toguz GcEi");
        row("1. 76+-33+ 2. 54+! 99+ ±", "toguz GcEi");
        row("Final\n=====\n1. F+ f", "oware Ff");
        row("1. 31 64 2. 54 21", "oware CfEb");
        row("1. 76 34", "toguz G!34");
        row("1. f1c2 a2d2", "oware F!a2d2");
        row("1. 11 22", "!11");
        row("[Variant \"oware\"] 1. 76", "oware !76");
        row("[Variant \"kalah\"] 1. 15", "kalah !15");
    }

    void textIsReadAsItIsMeant()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, games);
        QCOMPARE(outline(text.toStdString()), games);
    }

    void gamesGoByTheirOtherNames()
    {
        const std::map<QString, QStringList> names{
            {"toguz",
             {"Togyz Kumalak", "Togyzqumalaq", "Toguz Korgool", "toguz-kumalak", "ТОҒЫЗҚҰМАЛАҚ",
              "Тогуз коргоол"}},
            {"oware", {"Awalé", "AWALÉ", "Awari", "Oware (Abapa)", "Oware\u200E"}},
            {"kalah:stones=6", {"Kalaha:stones=6"}},
            {"congkak", {"Sungka", "Congklak"}}};
        for (const auto& [rules, others] : names) {
            for (const QString& name : others) {
                QCOMPARE(outline("[Variant \"" + name.toStdString() + "\"] A"), rules + " A");
            }
        }
    }

    void wordsBesideTheMovesAreKept()
    {
        QCOMPARE(movesOf(read("> 1. F [good move] f { one\n> two } North resigns")),
                 "1. F { good move } f { one two } { North resigns } 1-0");
        QCOMPARE(read("Variant: kalah\nMood: fine\nC").tag("mood"), "fine");
        QCOMPARE(read("[Result \"1-0\"] F F f").tag("FullGameResult"), "1-0");
    }

    void playStrategysPositionsAreRead()
    {
        const auto position = [](const char* fen, const char* rules) {
            return ogn::readFen(fen, rulesOf(rules))
                .map([](const Position& read) { return toQString(read); })
                .value_or("");
        };
        QCOMPARE(position("5S,5S,6S,6S,1S,5S/1,5S,5S,5S,1,5S 0 0 N 2", "oware"),
                 "0-5-5-5-0-5-5-1-6-6-5-5-0-0-N");
        QCOMPARE(position("2S,t,7/3,t,4,9S 70 81 S 40", "toguz"),
                 "0-0-0-X-0-0-0-0-9-0-0-0-0-0-0-0-X-2-70-81-S");
        QCOMPARE(position("4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S,4S 0 0 S 1", "oware"), "");
        QCOMPARE(position("4S,5/4S,5 0", "oware"), "");
    }

    void aRecordKeepsItsOwnResult()
    {
        // Aualé leaves the stones on the board uncounted.
        const Record record = read(R"([Result "25-19"] [FEN "1-0-0-0-0-1-1-0-2-0-1-0-23-19-S"] F 25-19)");
        QCOMPARE(record.game.position().store(Side::South), 26);
        QCOMPARE(record.outcome(), (Outcome{.winner = Side::South, .score = Outcome::Score{25, 19}}));
        QVERIFY(toQString(toOgn(record)).contains("[Result \"25-19\"]") && movesOf(record).endsWith(" 25-19"));
    }

    void aRecordThatPlaysOnPastOurEndOpensWhole()
    {
        const std::string cycle = R"([FEN "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"] FfAaBbCcDdEe)";
        QVERIFY(read(cycle).game.isOver());
        const Record record = read(cycle + " F 24-24");
        QCOMPARE(toString(record.game.moves()), "FfAaBbCcDdEeF");
        QCOMPARE(record.outcome()->score, (Outcome::Score{24, 24}));
        QCOMPARE(movesOf(read(toOgn(record))), movesOf(record));

        Position shown = record.game.start();
        for (std::size_t index = 0; index < record.game.ply(); ++index) {
            std::ranges::for_each(record.game.eventsOf(index),
                                  [&](const Event& event) { replay(record.game.rules(), event, shown); });
            QVERIFY(shown == record.game.positionAt(index + 1));
        }
        QCOMPARE(outline(R"([Variant "kalah:pits=1,stones=2"] A a)"), "kalah:pits=1,stones=2 A 1-3 score!a");
    }

    void toguzIsWrittenAsPlayOkWritesIt()
    {
        const QString text = contentsOf(dataFile("playok-form.txt"));
        const QString written = toQString(toPgn(read(text.toStdString())));
        QCOMPARE(written.section("\n\n", 1).simplified(), text.section("\n\n", 1, 1).simplified());
        QVERIFY(written.contains("[White \"south\"]"));
    }

    void everyGameSurvivesPgn()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 70; ++round) {
            const Record record{.game = randomGame(games()[round % games().size()], random)};
            const auto reading = readRecord(toPgn(record));
            QVERIFY(!reading->error);
            QCOMPARE(toString(reading->record->game.moves()), toString(record.game.moves()));
            QCOMPARE(reading->record->outcome(), record.outcome());
        }
    }

    void movesThatAreLeftBecomeAVariation()
    {
        const Record source = *readRecord("[Event \"x\"] 1. F {one} f {two} 2. B (2. A) e {four} 1-0")->record;
        const auto playedAs = [&](const char* moves) {
            return movesOf(ogn::continued(source, gameOf("oware", {}, moves)));
        };
        QCOMPARE(playedAs("FfBeA"),
                 "1. F { one } f { two } 2. B ( 2. A ) e { four } { Recorded result: 1-0 } 3. A");
        QCOMPARE(playedAs("Fa"),
                 "1. F { one } a ( 1... f { two } 2. B << 2. A >> e { four } { Recorded result: 1-0 } )");
        QCOMPARE(playedAs("Ff"),
                 "1. F { one } f { two } ( 1... f 2. B << 2. A >> e { four } { Recorded result: 1-0 } )");
    }

    void clocksAreWrittenAndRead()
    {
        using namespace std::chrono_literals;
        Record record{.game = gameOf("oware", {}, "Ff")};
        ogn::addClock(record, *parseTimeControl("1,5+2"),
                      std::vector<std::chrono::milliseconds>{88'400ms, 3723s});
        QCOMPARE(record.tag("TimeControl"), "90+2");
        QCOMPARE(movesOf(record), "1. F { [%clk 0:01:28] } f { [%clk 1:02:03] }");
        const auto clock = ogn::clockOf(*readRecord(toOgn(record))->record);
        QCOMPARE(toString(clock->control), "1.5+2");
        QVERIFY((clock->times == std::vector<std::chrono::milliseconds>{88s, 3723s}));
        for (const char* text : {"", "0+5", "-1", "5+", "5+3+1", "five", "1e9", "99999+0", "5.+1"}) {
            QVERIFY2(!parseTimeControl(text), text);
        }
    }
};

SOWSTONE_SUITE(dialects, DialectsTest)
#include "dialects_test.moc"
