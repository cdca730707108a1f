#include "engine/records/drawings.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace sowstone;
using namespace sowstone::test;

class DrawingsTest : public QObject {
    Q_OBJECT

    using enum Drawing::Colour;

    static AnnotatedGame treeOf(const std::string& text) { return AnnotatedGame(*readRecord(text)->record); }

private slots:
    void everyHollowOfEveryGameSurvivesBothFormats()
    {
        for (const Rules& rules : games()) {
            Game game(rules);
            QVERIFY(game.play(game.legalMoves().front()));
            AnnotatedGame tree(Record{.game = game});
            const std::vector<Cell> cells = rules.shape().cells();
            std::vector<Drawing> drawn{{cells.back(), cells.back(), Yellow}};
            for (std::size_t index = 1; index < cells.size(); ++index) {
                drawn.push_back({cells[index], cells[index - 1], Red});
            }
            for (const Drawing& drawing : drawn) {
                toggleDrawing(tree.notesOf(0), rules.shape(), drawing);
                toggleDrawing(tree.notesOf(1), rules.shape(), drawing);
            }
            for (const std::string& text : {toOgn(tree.record()), toPgn(tree.record())}) {
                const AnnotatedGame read = treeOf(text);
                for (const AnnotatedGame::Id id : {0, 1}) {
                    QVERIFY2(drawingsOf(read[id].notes, rules.shape()) == drawn, text.c_str());
                    QCOMPARE(read[id].notes.comment, "");
                }
            }
        }
    }

    void anotherColourReplacesADrawingAndTheSameRemovesIt()
    {
        const Shape shape = rulesOf("oware").shape();
        AnnotatedGame::Notes notes = treeOf("1. F {good [%clk 0:01:00] [%cal GAb, Gz9z9]} *")[1].notes;
        toggleDrawing(notes, shape, {pitOf('A'), pitOf('b'), Blue});
        QCOMPARE(notes.forPrograms, "{ [%clk 0:01:00] } { [%cal Gz9z9,BAb] }");
        toggleDrawing(notes, shape, {pitOf('A'), pitOf('b'), Blue});
        QCOMPARE(notes.forPrograms, "{ [%clk 0:01:00] } { [%cal Gz9z9] }");
        setWantsDiagram(notes, true);
        clearDrawings(notes);
        QVERIFY(wantsDiagram(notes));
        setWantsDiagram(notes, false);
        QCOMPARE(notes.forPrograms, "{ [%clk 0:01:00] }");
        QCOMPARE(notes.comment, "good");
    }

    void playStrategysSquaresAreRead()
    {
        const std::vector<Drawing> expected{{pitOf('f'), pitOf('f'), Red}, {pitOf('B'), pitOf('a'), Green}};
        QVERIFY(drawingsOf(treeOf("1. F { [%csl Ra2][%cal Gb1f2] } *")[1].notes, rulesOf("oware").shape()) ==
                expected);
    }
};

SOWSTONE_SUITE(drawings, DrawingsTest)
#include "drawings_test.moc"
