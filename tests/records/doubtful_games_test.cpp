#include "app/records/game_file.h"
#include "app/text/strings.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

/// What is said of a game beside its moves, and the records that must need no such word.
class DoubtfulGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordOpensWhole_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("game");
        QTest::newRow("Toguz marks its captures")
            << "toguz-plus.pgn" << "toguz 12 3-12-2-2-12-12-1-1-2-1-1-15-1-2-2-14-4-13-26-36-S";
        QTest::newRow("Bestemshe marks its captures")
            << "bestemshe-plus.pgn" << "bestemshe 12 3-4-5-1-1-2-10-2-1-3-8-10-S";
        QTest::newRow("Bestemshe goes as Toguz does for 15 moves")
            << "bestemshe-taken-for-toguz.pgn" << "bestemshe 72 0-0-0-0-0-0-0-0-0-0-21-29-S";
        QTest::newRow("signs judge the position") << "glyphs.ogn" << "oware 6 7-2-1-8-6-2-7-6-6-0-1-2-0-0-S";
        QTest::newRow("a comment quotes a tag")
            << "tag-in-comment.pgn" << "oware 4 6-1-7-6-5-1-6-5-5-5-0-1-0-0-S";
    }

    void aRecordOpensWhole()
    {
        QFETCH(QString, file);
        QFETCH(QString, game);
        const GameFile games = GameFile::open(dataFile("faults/" + file)).value();
        QCOMPARE(games.size(), 1);
        const RecordedGame recorded = games.at(0);
        QCOMPARE(recorded.doubt + recorded.remark, "");
        const Game& read = recorded.stored->game;
        QCOMPARE(QStringList({toQString(read.rules()), QString::number(read.ply()), toQString(read.position())})
                     .join(' '),
                 game);
    }

    void bestemsheIsKnownHoweverItIsNumbered()
    {
        const QString moves =
            QString(contentsOf(dataFile("faults/bestemshe-taken-for-toguz.pgn"))).section("\n\n", 1);
        for (const QString& text :
             {QString(moves).remove('.'), QString(moves).replace("2. 33 ", "2. 33 (2. 98 11) ")}) {
            const RecordedGame recorded = GameFile::fromText(text)->at(0);
            QCOMPARE(recorded.problem, "");
            QCOMPARE(recorded.stored->game.ply(), 72U);
        }
    }

    void aSemicolonBeginsACommentWhereThereAreTags_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<unsigned>("moves");
        QTest::addColumn<bool>("remarked");
        QTest::newRow("moves after it get a remark")
            << QString(contentsOf(dataFile("faults/semicolon.pgn"))) << 4U << true;
        QTest::newRow("words after it need none") << "[Event \"x\"] 1. F ; a bad idea\nf" << 2U << false;
        QTest::newRow("it may end each line") << "[Event \"x\"] 1. F f;\n2. B e;" << 4U << false;
        QTest::newRow("without tags it parts moves") << "1. F f; 2. B e" << 4U << false;
        QTest::newRow("it parts the moves of printed Bao") << "[Variant \"bao\"] 1: 7L*; 5R" << 2U << false;
    }

    void aSemicolonBeginsACommentWhereThereAreTags()
    {
        QFETCH(QString, text);
        QFETCH(unsigned, moves);
        QFETCH(bool, remarked);
        const RecordedGame recorded = GameFile::fromText(text)->at(0);
        QCOMPARE(recorded.doubt, "");
        QCOMPARE(recorded.stored->game.ply(), moves);
        QCOMPARE(recorded.remark.contains("line 4") && recorded.remark.contains("comment"), remarked);
    }

    void onlyFragmentsAndBadGamesAreDoubtful_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("doubtful");
        const QString exported = recordText({.game = gameOf("oware", {}, "F")});
        const QString sheet = contentsOf(dataFile("records/untagged-toguz.txt"));
        QTest::newRow("one typed game is clean") << "1. F f 1-0" << "-";
        QTest::newRow("our exports are clean") << exported + '\n' + exported << "--";
        QTest::newRow("whole score sheets are clean") << sheet << "---";
        QTest::newRow("names make a short game clean")
            << "South: Ada\n1. F f 1-0\n\nSouth: Bo\n1. A a 0-1" << "--";
        QTest::newRow("a bad move is doubtful") << "[Event \"x\"] 1. F F" << "?";
        QTest::newRow("lines quoted in a book are doubtful")
            << "[Event \"x\"]\n1. F f 1-0\n\nAnother opening goes:\n1. A a 1-0\n\nOr this one:\n1. B b\nResult: 0-1"
            << "-??";
    }

    void onlyFragmentsAndBadGamesAreDoubtful()
    {
        QFETCH(QString, text);
        QFETCH(QString, doubtful);
        const GameFile file = GameFile::fromText(text).value();
        QString found;
        for (int index = 0; index < file.size(); ++index) {
            found += file.at(index).doubt.isEmpty() ? '-' : '?';
        }
        QCOMPARE(found, doubtful);
    }

    void aRecordLeavesOutAChoiceThatIsStillSecret()
    {
        const auto movesWritten = [](const char* moves) {
            const QString text = recordText({.game = gameOf("congkak:opening=together", {}, moves)});
            return movesOf(GameFile::fromText(text)->at(0).stored->game);
        };
        QCOMPARE(movesWritten("Aa C"), "Aa");
        QCOMPARE(movesWritten("Aa"), "Aa");
    }

    void pgnHasOneFormOfDate()
    {
        const auto written = [](const QString& date) {
            return recordText(*GameFile::fromText("[Date \"" + date + "\"] F")->at(0).stored, RecordFormat::Pgn)
                .section('"', 5, 5);
        };
        QCOMPARE(QStringList({written("9.3.2024"), written("2024-03"), written("2024"), written("spring")}),
                 QStringList({"2024.03.09", "2024.03.??", "2024.??.??", "spring"}));
    }
};

SOWSTONE_SUITE(doubtful_games, DoubtfulGamesTest)
#include "doubtful_games_test.moc"
