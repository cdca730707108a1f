#include "engine/game/record_reader.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace sowstone;
using namespace sowstone::test;

class RecordTest : public QObject {
    Q_OBJECT

    static std::vector<RecordReading> readAll(const QByteArray& bytes)
    {
        const std::string text = bytes.toStdString();
        std::vector<RecordReading> readings;
        while (const auto reading = readRecord(text, readings.empty() ? RecordPlace() : readings.back().next)) {
            readings.push_back(*reading);
        }
        return readings;
    }

    /// Each game as `rules moves`, with `!line` after it for an error.
    static QString outline(const QByteArray& text)
    {
        QStringList games;
        for (const RecordReading& reading : readAll(text)) {
            const auto& record = reading.record;
            games << (record ? toQString(record->game.rules()) + ' ' + toQString(toString(record->game.moves()))
                             : "") +
                         (reading.error ? QString("!%1").arg(reading.error->line) : "");
        }
        return games.join(" | ");
    }

    static QByteArray rewritten(const QByteArray& text)
    {
        return QByteArray::fromStdString(toOgn(readAll(text).at(0).record.value()));
    }

private slots:
    void aGameIsWrittenInAualesForm()
    {
        Record record{.game = gameOf("oware", {}, "FfBeBcDa")};
        record.setTag("Zone", "z");
        record.setTag("south", R"(A "B" \C)");
        record.setTag("Annotator", "a");
        QCOMPARE(toOgn(record).c_str(),
                 "[Variant \"Oware Abapa\"]\n[Event \"?\"]\n[Site \"?\"]\n[Date \"?\"]\n"
                 "[Round \"?\"]\n[South \"A \\\"B\\\" \\\\C\"]\n[North \"?\"]\n[Result \"*\"]\n"
                 "[Annotator \"a\"]\n[Zone \"z\"]\n\n1. F f 2. B e 3. B c 4. D a+2\n");
        QCOMPARE(readRecord(toOgn(record))->record->tag("South"), R"(A "B" \C)");
    }

    void aNumberCoversATurnOfEachSide()
    {
        QVERIFY(toOgn({.game = gameOf("kalah", {}, "CFbaA")}).ends_with("\n1. C+1 F+1 b+1 a 2. A\n"));
    }

    void aRepeatedColourTagNamesThePlayerOnceAndForAll()
    {
        const QByteArray once = rewritten(R"([White "?"] [White "?"] [White "Ada"] [Black "Bo"] F f)");
        QVERIFY(once.contains(R"([North "Bo"])"));
        QCOMPARE(rewritten(once), once);
    }

    void everyGameSurvivesWritingAndReading()
    {
        std::mt19937 random(1);
        for (const QStringList& row : readTable(dataFile("games.tsv"))) {
            const Game game = randomGame(rulesOf(row[0]), random);
            const std::string text = toOgn({.game = game});
            const auto reading = readRecord(text);
            QVERIFY2(reading && !reading->error, text.c_str());
            QCOMPARE(toQString(reading->record->game.rules()), row[0]);
            QCOMPARE(toString(reading->record->game.moves()), toString(game.moves()));
            QVERIFY(std::ranges::all_of(toQString(text).split('\n'),
                                        [](const auto& line) { return line.size() < 80; }));
        }
    }

    void anUnusualStartIsKeptAsFen()
    {
        const std::string text = toOgn({.game = gameOf("kalah:pits=2", "1-2-3-4-5-6-N", "a")});
        QVERIFY(text.find("[FEN \"1-2-3-4-5-6-N\"]") != std::string::npos);
        QCOMPARE(toQString(readRecord(text)->record->game.start()), "1-2-3-4-5-6-N");
    }

    void messyTextReadsLikeCleanText_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("no tags", "1. F f 2. B e");
        row("no numbers", "F f B e");
        row("run together", "FfBe");
        row("numbers run in", "1.Ff2.Be");
        row("numbers without dots", "1 F f 2 B e");
        row("dots before North", "1. F 1... f 2. B 2… e *");
        row("commas and no-break spaces", "F,\u00A0f, B, e");
        row("gains and marks", "1. F+0! f?! 2. B $4 e +0");
        row("comments", "{ Z [x] ( } 1. F {a}f ; Z\n% Z\n2. B e");
        row("nested variations", "1. F ( 1. A a (1... b {)} 2. C) 1-0 ) f 2. B(2. C)e");
        row("a title", "\n\nClub final (replay), 2024\n=====\n\n[Variant \"Oware Abapa\"]\n\nF f B e");
        row("a title that spells moves", "A bad idea\n[Event \"x\"]\nF f B e");
        row("a numbered title", "1. A famous game\n\n[Event \"x\"]\nF f B e");
        row("a title and no tags", "Game 1: Ada v Bo\n1. F f 2. B e");
        row("carriage returns", "[Event \"x\"]\r\r\n[Site \"y\"]\r\rF f\r\nB e\r\x1A");
        row("blank lines among tags", "[Event \"x\"]\n\n[Site \"y\"]\n\nF f B e");
        row("one line", R"([Event "x"] [Variant "OWARE"] F f B e)");
        row("an unknown variant", "[Variant \"?\"]\n[FEN \"\"]\nF f B e");
        row("White and Black", "[White \"x\"]\n[Black \"y\"]\n1. F f 2. B e");
        row("words after the result", "1. F f 2. B e 1/2-1/2\n\nSent from my phone");
    }

    void messyTextReadsLikeCleanText()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(outline(text), "oware FfBe");
    }

    void tagsAreReadHoweverTheyAreQuoted()
    {
        for (const char* tag : {R"([variant "kalah"])", "[ VARIANT  'kalah' ]", "[Variant “Kalah”]",
                                "[Variant kalah]", "[Variant \"kalah\"", R"([Variant="kalah"])"}) {
            QCOMPARE(outline(QByteArray(tag) + "\nC F"), "kalah CF");
        }
        QCOMPARE(readAll(R"([Event "The "big" [1] one"])").at(0).record->tag("event"), R"(The "big" [1] one)");
    }

    void gamesAreToldApart_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("games");
        const auto row = [](const char* name, const char* text, const char* games) {
            QTest::newRow(name) << QByteArray(text) << games;
        };
        row("by results", "F f * A a 0-1 B", "oware Ff | oware Aa | oware B");
        row("by tags", "[Event \"1\"]\nF f[Event \"2\"]\nA", "oware Ff | oware A");
        row("without moves", "[Event \"1\"]\n\n[Variant \"ayo\"]\n[Event \"2\"]\nA", "oware  | ayo A");
        row("with titles", "Game 1\n[Event \"1\"]\nF f\n\nA second game\n\n[Event \"2\"]\nA",
            "oware Ff | oware A");
        row("joined with their marks", "\uFEFF[Event \"1\"]\nF\n\uFEFF[Event \"2\"]\nA", "oware F | oware A");
        row("after an illegal move", "[Event \"1\"]\nF f\nF a *\n[Event \"2\"]\nA", "oware Ff!3 | oware A");
        row("after a word", "[Event \"1\"]\r\nF\r\nDraw f\r\n[Event \"2\"]\r\nA", "oware F!3 | oware A");
        row("after unknown rules", "\n[Variant \"chess\"]\n1. e4 *\n[Event \"2\"]\nA", "!2 | oware A");
        row("after a bad start", "[FEN \"1-2-S\"]\nA\n[Event \"2\"]\nA", "!1 | oware A");
        row("after an open comment", "[Event \"1\"]\nF {x\nf\n[Event \"2\"]\nA {y}", "oware F!2 | oware A");
        row("after an open variation", "[Event \"1\"]\nF (A\na\n[Event \"2\"]\nA", "oware F!2 | oware A");
        row("pit numbers are not guessed at", "[Variant \"kalah\"]\n3 6 7", "kalah !2");
        row("no game at all", "Dear Ada,\n\nsee you at 5.\n", "");
    }

    void gamesAreToldApart()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, games);
        QCOMPARE(outline(text), games);
    }

    void commentsVariationsAndMarksAreWrittenBack()
    {
        const QByteArray once = rewritten("{first}1.F!(1.A+2 a;why}\n(1...b))f$2{last}");
        QCOMPARE(once.split('\n').at(8), "[Comment \"{ first }\"]");
        QCOMPARE(once.split('\n').at(10), "1. F ! ( 1. A+2 a { why&#125; } << 1... b >> ) f $2 { last }");
        QCOMPARE(rewritten(once), once);
        QVERIFY(rewritten("[Event \"x\"]\n{no moves}").contains("[Comment \"{ no moves }\"]"));
    }

    void whatFollowsABadMoveIsKeptAsAComment()
    {
        const QByteArray text = rewritten("[Result \"25-23\"]\n1. F f 2. F {x} a 25-23");
        QVERIFY2(text.endsWith("[Result \"*\"]\n\n1. F f { F {x&#125; a 25-23 }\n"), text);
    }

    void playOkGamesReachTheirFinalPositions()
    {
        const auto readings = readAll(contentsOf(dataFile("playok-form.txt")));
        QCOMPARE(readings.size(), 2U);
        for (const RecordReading& reading : readings) {
            QVERIFY(!reading.error);
            const QString expected = toQString(reading.record->tag("Final"));
            QCOMPARE(toQString(reading.record->game.position()).chopped(1), expected.chopped(1));
            QCOMPARE(reading.record->tag("North"), "north");
        }
    }

    void playOkGamesMayStopEarly()
    {
        const QByteArray text =
            "[White \"a\"]\n[Result \"0-1\"]\n\n0-1 {zero}\n\n[White \"b\"]\n\n1. 87(10) 1-0 {time}";
        QCOMPARE(outline(text), "toguz  | toguz H");
        QCOMPARE(readAll(text).at(0).record->result(), GameResult::NorthWon);
        QCOMPARE(readAll(text).at(1).record->result(), GameResult::SouthWon);
    }

    void limitsRefuseOneGameAndNoMore()
    {
        const auto cause = [](const QByteArray& text) {
            return std::get<RecordError::Kind>(readAll(text).at(0).error.value().cause);
        };
        const auto nested = [](int depth) {
            return "F " + QByteArray(depth, '(') + QByteArray(depth, ')') + " f * A";
        };
        QCOMPARE(outline(nested(100)), "oware Ff | oware A");
        QCOMPARE(outline(nested(101)), "!1 | oware A");
        QCOMPARE(cause(nested(1'000'000)), RecordError::Kind::VariationsTooDeep);

        const auto moves = [](int count) { return "F (" + QByteArray(count - 1, 'A') + ") * A"; };
        QCOMPARE(outline(moves(100'000)), "oware F | oware A");
        QCOMPARE(outline(moves(100'001)), "!1 | oware A");
        QCOMPARE(cause(QByteArray(100'001, 'A')), RecordError::Kind::TooManyMoves);
    }

    void whateverIsReadCanBeWrittenAndReadAgain()
    {
        const QByteArray sample = contentsOf(dataFile("playok-form.txt")).left(400) +
                                  "\n\n[Variant \"kalah\"]\n1. C+1 {a} F (2. A (B)) a! ; b\n*";
        const QByteArray noise = "[]{}()\"\\;\n\r .-+*$%AaFf19X";
        std::mt19937 random(1);
        for (int round = 0; round < 2000; ++round) {
            QByteArray text = sample;
            for (int edit = 0; edit < 6; ++edit) {
                text[random() % text.size()] = noise[random() % noise.size()];
            }
            for (const RecordReading& reading : readAll(text)) {
                if (reading.record) {
                    const std::string written = toOgn(*reading.record);
                    const auto again = readAll(QByteArray::fromStdString(written));
                    QVERIFY2(again.size() == 1 && !again[0].error, written.c_str());
                    QVERIFY(again[0].record->game.position() == reading.record->game.position());
                }
            }
        }
    }

    void publicRecordsAreWrittenBackAsAualeWroteThem()
    {
        const QString folder = publicFile({});
        if (folder.isEmpty()) {
            QSKIP(noPublicData);
        }
        const QFileInfoList files = QDir(folder).entryInfoList({"*.ogn"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const QByteArray text = contentsOf(file.filePath());
            QVERIFY2(!readAll(text).at(0).error, qPrintable(file.fileName()));
            QCOMPARE(rewritten(text), text);
        }
    }
};

SOWSTONE_SUITE(record, RecordTest)
#include "record_test.moc"
