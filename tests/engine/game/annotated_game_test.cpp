#include "engine/records/annotated_game.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <random>

using namespace sowstone;
using namespace sowstone::test;

class AnnotatedGameTest : public QObject {
    Q_OBJECT

    using Id = AnnotatedGame::Id;

    static AnnotatedGame treeOf(const std::string& text)
    {
        return AnnotatedGame(readRecord(text).value().record.value());
    }

    /// The passages, with a `>` for each level of variation.
    static QString outline(const AnnotatedGame& tree)
    {
        QStringList lines;
        for (const AnnotatedGame::Passage& passage : tree.passages()) {
            QString line(passage.depth, '>');
            for (const Id id : passage.moves) {
                line += toQString(tree[id].label + tree[id].notes.mark);
            }
            lines << (passage.comment.empty()
                          ? line
                          : line + (passage.isUnread ? '#' : ':') + toQString(passage.comment));
        }
        return lines.join('|');
    }

    static QString movesText(const AnnotatedGame& tree)
    {
        return toQString(toOgn(tree.record())).section("\n\n", 1).simplified();
    }

    static Id nodeOf(const AnnotatedGame& tree, std::string_view labels)
    {
        Id id = AnnotatedGame::start;
        for (const char label : labels) {
            id = *std::ranges::find(tree[id].next, std::string(1, label),
                                    [&](Id next) { return tree[next].label; });
        }
        return id;
    }

    static void editAtRandom(AnnotatedGame& tree, std::mt19937& random)
    {
        Id id = AnnotatedGame::start;
        while (!tree[id].next.empty() && random() % 8 != 0) {
            id = tree[id].next[random() % tree[id].next.size()];
        }
        Game game = tree.gameAt(id);
        const std::vector<Move> moves = game.legalMoves();
        const auto kind = random() % 12;
        if (kind == 0) {
            tree.promote(id);
        } else if (kind == 1) {
            tree.remove(id);
        } else if (kind == 2) {
            tree.notesOf(id).comment =
                std::array{"1. A (b) \"x\"", "[Event \"é\"] ; %", "(so) 1-0", "?"}.at(random() % 4);
        } else if (kind == 3 && id != AnnotatedGame::start) {
            tree.notesOf(id).mark = AnnotatedGame::marks.at(random() % AnnotatedGame::marks.size());
        } else if (!moves.empty() && game.play(moves[random() % moves.size()])) {
            const Id added = tree.add(id, game);
            if (id == tree.end() && tree[id].next.size() == 1 && kind > 5) {
                tree.extendTo(added);
            }
        }
    }

private slots:
    void notesBecomeATree_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("tree");
        QTest::newRow("nested") << "1. F ! {good} f (1... a b $2 ) (1... a 2. B (2. C $2) {or}) 2. B"
                                << "F!:good|f|>aB:or|>>C?|>#( 1... a b $2 )|B";
        QTest::newRow("a bad one within a good one")
            << "1. F (1. A a (1... A) 2. B) f" << "F|>Aa|>>#( 1... A )|>B|f";
        QTest::newRow("going on from the end") << "1. F f (1... f 2. B) 0-1" << "Ff|>B";
        QTest::newRow("words") << "1. F (a blunder) f" << "F|>#( a { blunder } )|f";
        QTest::newRow("a clock") << "1. F {[%clk 0:04:58] slow} $14 f" << "F:slow|f";
        QTest::newRow("digits") << "[Variant \"toguz\"]\n1. 76 (1. 98 11) (1. 97) 98"
                                << "76|>9811|>#( 1. 97 )|98";
        QTest::newRow("Bao") << "[Variant \"bao\"]\n1. 7L* (1. 6L* {x}) 5R" << "A7L*|>A6L*:x|a5R";
    }

    void notesBecomeATree()
    {
        QFETCH(QString, text);
        QFETCH(QString, tree);
        const AnnotatedGame read = treeOf(text.toStdString());
        QCOMPARE(outline(read), tree);
        QCOMPARE(outline(treeOf(toOgn(read.record()))), tree);
        QCOMPARE(outline(treeOf(toPgn(read.record()))), tree);
    }

    void whatIsForProgramsIsKept()
    {
        QCOMPARE(movesText(treeOf("1. F $1 {[%clk 0:04:58] slow} $14 f")),
                 "1. F ! { [%clk 0:04:58] } $14 { slow } f");
    }

    void aPromotedLineLeavesTheResultWithTheOldOne()
    {
        AnnotatedGame tree = treeOf("1. F f (1... a 2. B (2. C)) 2. B 0-1");
        tree.promote(nodeOf(tree, "FaC"));
        QCOMPARE(outline(tree), "Ff|>aC|>>B|B");
        QCOMPARE(tree.record().result(), GameResult::NorthWon);
        tree.promote(nodeOf(tree, "FaC"));
        QCOMPARE(outline(tree), "Fa|>fB:Recorded result: 0-1|C|>B");
        QCOMPARE(tree.record().result(), GameResult::Unfinished);
    }

    void aDeletedMainLineGivesWayToItsVariation()
    {
        AnnotatedGame tree = treeOf("1. F f (1... a 2. B) (1... b) 2. B 0-1");
        tree.remove(nodeOf(tree, "Fb"));
        QCOMPARE(movesText(tree), "1. F f ( 1... a 2. B ) 2. B 0-1");
        tree.remove(nodeOf(tree, "Ff"));
        QCOMPARE(movesText(tree), "1. F a 2. B");
    }

    void everyEditSurvivesItsRecordInEveryGame()
    {
        std::mt19937 random(17);
        for (const Rules& rules : games()) {
            AnnotatedGame tree({.game = Game(rules)});
            for (int edit = 1; edit <= 120; ++edit) {
                editAtRandom(tree, random);
                if (edit % 10 == 0) {
                    const std::string text = toOgn(tree.record());
                    QVERIFY2(outline(treeOf(text)) == outline(tree), text.c_str());
                }
            }
            QVERIFY(tree.fitsInRecord());
        }
    }
};

SOWSTONE_SUITE(annotated_game, AnnotatedGameTest)
#include "annotated_game_test.moc"
