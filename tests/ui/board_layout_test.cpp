#include "app/painting/board_layout.h"
#include "app/painting/board_outline.h"
#include "app/painting/board_painter.h"
#include "engine/rules/rules.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QLineF>

#include <algorithm>
#include <cmath>

using namespace sowstone;

Q_DECLARE_METATYPE(sowstone::BoardLayout)

namespace {

constexpr qreal layoutTolerance = 1e-6;

Look lookOf(const char* game)
{
    return findGame(game)->mechanisms().look;
}

void addLayouts(const char* game, int pits)
{
    Shape shape = findGame(game)->shape();
    shape.pits = static_cast<std::uint8_t>(pits);
    for (const bool mirrored : {false, true}) {
        for (const Side bottom : {Side::South, Side::North}) {
            QTest::addRow("%s, %d pits%s%s", game, pits, mirrored ? ", mirrored" : "",
                          bottom == Side::North ? ", turned" : "")
                << BoardLayout(shape, lookOf(game), mirrored, bottom);
        }
    }
}

void addEveryLayout()
{
    QTest::addColumn<BoardLayout>("layout");
    for (const char* game : {"kalah", "oware", "congkak", "mangala", "pallanguzhi", "toguz"}) {
        for (int pits = 1; pits <= maxPits; ++pits) {
            addLayouts(game, pits);
        }
    }
    addLayouts("bao", 8);
    for (const int pits : {1, 5, 8, 15}) {
        addLayouts("omweso", pits);
        addLayouts("oanquan", pits);
    }
}

QRectF withoutEdge(const QRectF& area)
{
    return area.adjusted(layoutTolerance, layoutTolerance, -layoutTolerance, -layoutTolerance);
}

/// How far a point lies within the rim of a hollow.
qreal depthIn(const BoardLayout& layout, Cell place, QPointF point)
{
    const QRectF area = layout.area(place);
    const qreal rounding = layout.rounding(place);
    const qreal x = std::abs(point.x() - area.center().x()) - (area.width() / 2) + rounding;
    const qreal y = std::abs(point.y() - area.center().y()) - (area.height() / 2) + rounding;
    return rounding - std::hypot(std::max(x, 0.0), std::max(y, 0.0)) - std::min(std::max(x, y), 0.0);
}

} // namespace

class BoardLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void hollowsLieApartOnTheBoard_data() { addEveryLayout(); }
    void hollowsLieApartOnTheBoard()
    {
        QFETCH(BoardLayout, layout);
        const QPainterPath board = boardOutline(layout);
        for (const Cell place : layout.shape().cells()) {
            QVERIFY(QRectF(QPointF(), layout.size()).contains(layout.area(place)));
            QVERIFY(board.contains(layout.countSpot(place)));
            const QPainterPath rim = hollowOutline(layout, place);
            for (int step = 0; step < 16; ++step) {
                QVERIFY(board.contains(rim.pointAtPercent(step / 16.0)));
            }
            for (const Cell other : layout.shape().cells()) {
                QVERIFY(other == place || !layout.area(place).intersects(layout.area(other)));
            }
        }
    }

    void reachesCoverTheirHollowsAndDoNotOverlap_data() { addEveryLayout(); }
    void reachesCoverTheirHollowsAndDoNotOverlap()
    {
        QFETCH(BoardLayout, layout);
        for (const Cell place : layout.shape().cells()) {
            const QRectF reach = layout.reach(place);
            QVERIFY(reach.contains(layout.area(place)));
            QVERIFY(reach.contains(layout.countSpot(place)));
            for (const Cell other : layout.shape().cells()) {
                QVERIFY(other == place || !withoutEdge(reach).intersects(layout.reach(other)));
            }
        }
    }

    void stonesStayInTheirHollow_data() { addEveryLayout(); }
    void stonesStayInTheirHollow()
    {
        QFETCH(BoardLayout, layout);
        for (const Cell place : layout.shape().cells()) {
            for (const int count : {1, 2, 5, 6, 9, 10, 11, 13, 14, 255}) {
                for (int slot = 0; slot < count; ++slot) {
                    QVERIFY2(
                        depthIn(layout, place, layout.stoneSpot(place, slot, count)) >=
                            layout.stoneRadius() - layoutTolerance,
                        qPrintable(QString("stone %1 of %2 in place %3").arg(slot).arg(count).arg(place.id())));
                }
            }
        }
    }

    void theFirstStonesLeaveFiguresAndMandarinsClear_data() { addEveryLayout(); }
    void theFirstStonesLeaveFiguresAndMandarinsClear()
    {
        QFETCH(BoardLayout, layout);
        for (const Cell place : layout.shape().cells()) {
            if (layout.shape().hasPit(place)) {
                continue;
            }
            const QPointF kept =
                place.isStore() ? layout.countSpot(place) : layout.mandarinArea(place).center();
            QVERIFY(depthIn(layout, place, kept) > 0.25);
            for (int slot = 0; slot < 8; ++slot) {
                QVERIFY(QLineF(kept, layout.stoneSpot(place, slot, 8)).length() > 0.25 + layout.stoneRadius());
            }
        }
    }

    void ballsPairUpAndAnOddOneLiesAlone()
    {
        const BoardLayout layout(Shape{.pits = 9}, lookOf("toguz"));
        const Cell pit = Cell::pit(Side::South, 0);
        for (int count = 1; count <= 162; ++count) {
            const auto ball = [&](int slot) { return layout.stoneSpot(pit, slot, count); };
            for (int slot = 0; slot + 1 < count; slot += 2) {
                QCOMPARE(ball(slot).y(), ball(slot + 1).y());
                QVERIFY(ball(slot).x() < ball(slot + 1).x());
            }
            for (int slot = 0; count % 2 == 1 && slot < count - 1; ++slot) {
                QVERIFY(ball(count - 1).y() < ball(slot).y() - layout.stoneRadius());
            }
        }
    }

    void rowsStartOnTheirOwnersLeft()
    {
        const BoardLayout layout(findGame("bao")->shape(), lookOf("bao"));
        QCOMPARE(layout.column(Cell::pit(Side::South, 0)), 0);
        QCOMPARE(layout.column(Cell::backPit(Side::South, 0)), 0);
        QCOMPARE(layout.column(Cell::backPit(Side::North, 0)), 7);
        QVERIFY(layout.pitAt(Side::North, 99) == Cell::pit(Side::North, 0));
        QVERIFY(layout.area(Cell::backPit(Side::South, 0)).top() >
                layout.area(Cell::pit(Side::South, 0)).bottom());
    }

    void aGameWithoutALookGetsThePlankIfItsShapeFits()
    {

        QVERIFY(BoardLayout().board() == Look::Board::Plank);
        QVERIFY(BoardLayout(Shape{.pits = 8, .rows = 4}).board() == Look::Board::Block);
    }

    void everyStoneHasItsPicture()
    {
        const QString folder = ":/qt/qml/Sowstone/images/stones/";
        QVERIFY(QFile::exists(folder + "mandarin.svg"));
        using enum Look::Stones;
        for (const auto stones : {Glass, Nickernuts, Cowries, Balls, Marbles, Seeds, Tamarind, Pebbles}) {
            for (int index = 0; index < 255; ++index) {
                const QString picture = stonePicture(stones, index);
                QVERIFY2(QFile::exists(folder + picture), qPrintable(picture));
            }
        }
    }
};

SOWSTONE_SUITE(board_layout, BoardLayoutTest)
#include "board_layout_test.moc"
