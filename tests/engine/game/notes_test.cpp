#include "engine/records/annotated_game.h"
#include "engine/records/annotation_text.h"
#include "engine/records/comment_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <random>

using namespace sowstone;
using namespace sowstone::test;

/// Comments, signs and variations, on their way into a record and out again.
class NotesTest : public QObject {
    Q_OBJECT

    static Record read(const std::string& text) { return readRecord(text).value().record.value(); }
    static std::string fault(const QString& name)
    {
        return contentsOf(dataFile("faults/" + name)).toStdString();
    }
    static QString moveText(const std::string& text) { return toQString(text).section("\n\n", 1).trimmed(); }

    static QStringList commentsIn(const Record& record)
    {
        QStringList comments;
        for (const std::string& comment : ogn::commentsOf(record)) {
            comments << toQString(comment);
        }
        return comments;
    }

    /// It skips from a brace or a parenthesis to the first that closes one, and takes any other letter of a
    /// pit.
    static QString asAualeReads(const std::string& text)
    {
        static const QRegularExpression skipped("[{][^}]*|[(][^)]*|[^A-Fa-f]");
        return moveText(text).remove(skipped);
    }

    /// With `comment` before the first move, on the main line, and in variations one and two deep.
    static Record commentedEverywhere(const std::string& comment)
    {
        AnnotatedGame tree(read("1. F f ( 1... a 2. B ( 2. C ) b ) 2. B"));
        for (const AnnotatedGame::Id id : {0U, 1U, 4U, 6U}) {
            tree.notesOf(id).comment = comment;
        }
        return tree.record();
    }

    static void verifyKept(const std::string& comment)
    {
        const Record record = commentedEverywhere(comment);
        QCOMPARE(asAualeReads(toOgn(record)), "FfB");
        for (const std::string& text : {toOgn(record), toPgn(record), toOgn(read(toPgn(record)))}) {
            for (const char* lineEnd : {"\n", "\r\n"}) {
                const Record copy = read(toQString(text).replace("\n", lineEnd).toStdString());
                QVERIFY2(commentsIn(copy) == QStringList(4, toQString(comment)), text.c_str());
                QCOMPARE(AnnotatedGame(copy)[6].notes.comment, comment);
                QCOMPARE(copy.game.ply(), 3U);
            }
        }
    }

private slots:
    void aCommentIsKeptAsWritten_data()
    {
        QTest::addColumn<QString>("comment");
        QTest::newRow("it has paragraphs") << "one\n\ntwo\n\n\nthree";
        QTest::newRow("it has lines") << "one\ntwo";
        QTest::newRow("it has braces") << "the set {a, b} and }";
        QTest::newRow("it has braces and paragraphs") << "{a}\n\n; b\nc }";
        QTest::newRow("it has parentheses") << "a) bad (or a fad)";
        QTest::newRow("it is laid out with spaces") << "4  4  0\n  4\t4";
        QTest::newRow("it spells our references") << "&#125; &#38;#10; &amp;";
        QTest::newRow("it quotes a tag") << "see\n[Event \"Accra\"]\nand {this";
        QTest::newRow("its lines begin as other things do") << "a\n% b\n> c\n# d\n1. F f";
        QTest::newRow("it is wrapped") << QString("a long {one} ").repeated(30) + "ends";
    }

    void aCommentIsKeptAsWritten()
    {
        QFETCH(QString, comment);
        verifyKept(comment.toStdString());
    }

    void anyCommentIsKeptAsWritten()
    {
        const QStringList pieces{
            "{",  "}",    "(",         ")", ";",  " ", "  x", "x\n", "x\n\n", "\tx",
            "&#", "125;", "[A \"b\"]", ">", ">>", "%", "\"",  "\\",  "é",     "a long enough phrase"};
        std::mt19937 random(1);
        for (int round = 0; round < 300 && !QTest::currentTestFailed(); ++round) {
            QString comment;
            for (int piece = 0; piece < 20; ++piece) {
                comment += pieces[static_cast<int>(random() % 20)];
            }
            verifyKept(comment.trimmed().replace("[%", "[").toStdString());
        }
    }

    void eachCommentOfAFileKeepsItsOwnText()
    {
        const Record record = read(fault("comments.pgn"));
        const QStringList comments = commentsIn(record);
        QCOMPARE(comments.first(3),
                 QStringList({"About the whole game", "first paragraph\n\nsecond paragraph, set {a, b",
                              "set {a, b} here"}));
        const Record stored = read(toOgn(record));
        QCOMPARE(commentsIn(stored), comments);
        QCOMPARE(commentsIn(read(toPgn(stored))), comments);
        QVERIFY(toQString(toPgn(stored)).contains("\n; set {a, b} here\n"));
    }

    void wrappingIsNoPartOfAComment()
    {
        QCOMPARE(commentsIn(read("F { one\ntwo \r\n   three }")), QStringList{"one two three"});
    }

    void notesAreComparedWithoutTheirLayoutAndBraces()
    {
        QCOMPARE(ogn::comparableNote(read("F ! {a  {b\n\nc} (A\n; {d}\n)").notes.at(1)),
                 "! { a (b c } ( A { (d) } )");
    }

    void anOpeningBraceDoesNotBeginTheLastComment() { QVERIFY(!read("F f { not {North resigns }").outcome()); }

    void signsAreKeptAndShown_data()
    {
        QTest::addColumn<QString>("sign");
        QTest::addColumn<int>("number");
        const std::map<QString, int> signs{{"=", 10},   {"∞", 13},  {"+=", 14},  {"⩲", 14},
                                           {"=+", 15},  {"±", 16},  {"+/-", 16}, {"∓", 17},
                                           {"-/+", 17}, {"+-", 18}, {"+−", 18},  {"-+", 19}};
        for (const auto& [sign, number] : signs) {
            QTest::addRow("%s is $%d", qUtf8Printable(sign), number) << sign << number;
        }
    }

    void signsAreKeptAndShown()
    {
        QFETCH(QString, sign);
        QFETCH(int, number);
        for (const char* form : {"1. F %1 f 2. B %1", "1. F%1 f 2. B%1"}) {
            const Record record = read(QString(form).arg(sign).toStdString());
            QCOMPARE(moveText(toOgn(AnnotatedGame(record).record())), QString("1. F %1 f 2. B %1").arg(sign));
            QCOMPARE(moveText(toPgn(record)), QString("1. F $%1 f 2. B $%1 *").arg(number));
            QVERIFY(!ogn::signsOf(AnnotatedGame(record)[1].notes).empty());
        }
    }

    void aualeReadsTheSameGame_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("a variation has another") << QByteArray::fromStdString(fault("nested.ogn"));
        QTest::newRow("they are three deep") << QByteArray("F f B ( C a ( b ( c ) D ) E )");
        QTest::newRow("a variation's comment has a parenthesis") << QByteArray("F f B ( C {a) bad} a )");
        QTest::newRow("a comment runs to the line's end") << QByteArray("F f ; a } bad\nB");
        QTest::newRow("a variation is before the first move") << QByteArray("{a} ( A ( B ) ) F f B");
    }

    void aualeReadsTheSameGame()
    {
        QFETCH(QByteArray, text);
        const Record record = read(text.toStdString());
        const std::string written = toOgn(record);
        QCOMPARE(asAualeReads(written), "FfB");
        QCOMPARE(toOgn(AnnotatedGame(read(written)).record()), toOgn(AnnotatedGame(record).record()));
    }

    void pgnFollowsTheStandard()
    {
        Record record = read("[Variant \"toguz\"] [Result \"90-72\"] [South \"Ada\"]\n"
                             "{first} G! (I b (c) C {so} a) c {then} E i?!");
        record.setTag("Time-Zone", "\"Z");
        QCOMPARE(
            toQString(toPgn(record)),
            "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Ada\"]\n[Black \"?\"]\n"
            "[Result \"1-0\"]\n[RecordedResult \"90-72\"]\n[Time_Zone \"\\\"Z\"]\n[Variant \"toguz\"]\n\n"
            "{ first } 1. 76(10) $1 ( 1. 98(10) 22(10) ( 1... 33(10) ) 2. 32(12) { so } 2...\n"
            "12 ) 1... 33(10) { then } 2. 54(22) 99(22) $6 1-0\n");
        QCOMPARE(read(toPgn(record)).tag("Result"), "90-72");
        QVERIFY(
            toQString(toPgn({.game = gameOf("kalah:pits=2", "1-2-3-4-5-6-N", "")})).contains("[SetUp \"1\"]"));
    }
};

SOWSTONE_SUITE(notes, NotesTest)
#include "notes_test.moc"
