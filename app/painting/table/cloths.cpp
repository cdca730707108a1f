#include "app/painting/table/cloths.h"

#include "app/painting/brushwork.h"
#include "app/painting/motifs.h"
#include "app/painting/table/grains.h"
#include "app/painting/table/tabletop.h"

#include <QtMath>

#include <functional>

namespace sowstone::table {
namespace {

QPen softPen(const QColor& colour, qreal width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPen dottedPen(const QColor& colour, qreal width, qreal dash, qreal gap)
{
    QPen pen = softPen(colour, width);
    pen.setDashPattern({dash, gap});
    return pen;
}

/// One repeat of a pattern, which `draw` paints around the origin.
QImage patternRepeat(const Canvas& canvas, QSizeF size, const std::function<void(QPainter&)>& draw)
{
    QImage tile((size * canvas.scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    tile.fill(canvas.dyes.ground);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(tile.width() / size.width(), tile.height() / size.height());
    painter.translate(size.width() / 2, size.height() / 2);
    draw(painter);
    return tile;
}

/// Fills the cloth with `middle`, and runs `band` down both its sides.
void layPattern(const Canvas& canvas, const QImage& middle, const QImage& band = {})
{
    QPainter painter(&canvas.image);
    const QRect all = canvas.image.rect();
    const int inset = qRound(tableBorder * canvas.scale);
    for (const bool right : {false, true}) {
        const int left = right ? all.width() - inset - band.width() : inset;
        // Each half starts with a whole repeat; they meet in the middle, where the figures have faded.
        const QRect half = all.adjusted(right ? all.width() / 2 : 0, 0, right ? 0 : -all.width() / 2, 0);
        painter.setBrushOrigin(right ? left : left + band.width(), 0);
        painter.fillRect(half, middle);
        painter.setBrushOrigin(left, 0);
        painter.fillRect(left, 0, band.width(), all.height(), band.mirrored(right, false));
    }
}

/// Uneven dye, and the soft rucks of a cloth that was spread by hand.
Field rumples(const Canvas& canvas, float blotches, float rucks)
{
    Field field = canvas.coarseField();
    field.addNoise({34, 90}, rucks, 1);
    field.addNoise({46, 22}, 0.3F * rucks, 2);
    field.emboss(4);
    field.addClouds(50, 2, blotches, 0.8F, 3);
    return field;
}

void drawRosette(QPainter& painter, const QColor& colour, int petals, qreal from, qreal to, qreal width)
{
    QPainterPath petal({from, 0});
    petal.quadTo((from + (2 * to)) / 3, width, to, 0);
    petal.quadTo((from + (2 * to)) / 3, -width, from, 0);
    for (int turn = 0; turn < petals; ++turn) {
        painter.fillPath(petal, colour);
        painter.rotate(360.0 / petals);
    }
}

/// One of the squares of adire eleko, which are drawn in starch with a feather: 84 wide.
void drawAdireSquare(QPainter& painter, const Dyes& dyes, int kind)
{
    painter.setPen(softPen(dyes.figure, 1.4));
    painter.drawRect(QRectF(-39.5, -39.5, 79, 79));
    if (kind == 0) {
        for (int ring = 0; ring < 5; ++ring) {
            painter.setPen(ring % 2 == 0 ? softPen(dyes.figure, 2.2) : dottedPen(dyes.figure, 3, 0.1, 1.8));
            painter.drawEllipse(QPointF(), 4 + (7.3 * ring), 4 + (7.3 * ring));
        }
    } else if (kind == 1) {
        for (int row = -2; row <= 2; ++row) {
            const qreal y = (14 * row) - 5;
            painter.strokePath(motifs::teeth({-33, y}, {33, y}, 13, 10),
                               row % 2 == 0 ? softPen(dyes.figure, 2.2)
                                            : dottedPen(dyes.figure, 2.6, 0.1, 1.8));
        }
    } else if (kind == 2) {
        drawRosette(painter, dyes.second, 4, 8, 34, 11);
        painter.rotate(45);
        drawRosette(painter, dyes.figure, 4, 4, 49, 15);
        drawRosette(painter, dyes.ground, 4, 12, 42, 3);
    } else {
        for (int quarter = 0; quarter < 4; ++quarter) {
            for (int line = 0; line < 5; ++line) {
                const qreal y = 4 + (7.2 * line);
                painter.strokePath(motifs::line({4, y}, {33, y}), softPen(dyes.figure, 2));
            }
            painter.rotate(90);
        }
    }
}

/// Horns that are cut from a second felt and sewn in, with a cord over the seam.
void drawHornCross(QPainter& painter, const Dyes& dyes, const QColor& felt, qreal size)
{
    QPainterPath cross;
    for (int arm = 0; arm < 4; ++arm) {
        cross.addPath(
            QTransform().rotate(90 * arm).scale(size, size).translate(0, -0.62).map(motifs::ramsHorns()));
    }
    const QPainterPath heart = motifs::star({}, 4, 0.75 * size, 0.55);
    painter.strokePath(
        cross.translated(0, 1.2),
        softPen(dyes.ground.darker(dyes.ground.lightness() > 128 ? 105 : 135), (0.25 * size) + 2));
    painter.strokePath(cross, softPen(felt, 0.25 * size));
    painter.fillPath(heart, felt);
    painter.fillPath(motifs::star({}, 4, 0.34 * size, 0.55), dyes.ground);
}

/// The cashew of a kanga, 70 tall.
void drawCashew(QPainter& painter, const Dyes& dyes)
{
    QPainterPath nut({0, 32});
    nut.cubicTo(-28, 32, -28, -4, -8, -15);
    nut.cubicTo(3, -22, -2, -32, -14, -28);
    nut.cubicTo(-4, -44, 23, -28, 23, 4);
    nut.cubicTo(23, 22, 13, 32, 0, 32);
    painter.strokePath(nut, dottedPen(dyes.figure, 9, 0.01, 1.05));
    painter.fillPath(nut, dyes.second);
    painter.strokePath(nut, softPen(dyes.figure, 2.2));
    painter.strokePath(motifs::line({6, -6}, {9, -20}), dottedPen(dyes.figure, 3, 0.1, 2));
    painter.translate(0, 12);
    drawRosette(painter, dyes.figure, 8, 3, 15, 5);
}

} // namespace

Material paintBaize(const Canvas& canvas)
{
    canvas.image.fill(canvas.dyes.ground);
    return {.grain = napGrain(canvas.scale, 1), .unevenness = rumples(canvas, 0.04F, 0), .leastFigure = 0.15};
}

Material paintAdire(const Canvas& canvas)
{
    layPattern(canvas, patternRepeat(canvas, {336, 336}, [&](QPainter& painter) {
                   Dice dice(2);
                   for (int row = 0; row < 4; ++row) {
                       for (int column = 0; column < 4; ++column) {
                           painter.save();
                           painter.translate(84 * (column - 1.5), 84 * (row - 1.5));
                           painter.rotate(dice.between(-1.3, 1.3) + (row < 2 ? 0 : 90));
                           painter.setOpacity(dice.between(0.7, 1));
                           drawAdireSquare(painter, canvas.dyes, (column + (2 * row) + (row / 2)) % 4);
                           painter.restore();
                       }
                   }
               }));
    return {.grain = cottonGrain(canvas.scale),
            .unevenness = rumples(canvas, 0.08F, 0.3F),
            .fray = 1.2,
            .frayBlot = 9,
            .leastFigure = 0.03};
}

Material paintFelt(const Canvas& canvas)
{
    const Dyes& dyes = canvas.dyes;
    const QImage quilting = patternRepeat(canvas, {56, 56}, [&](QPainter& painter) {
        const QPainterPath seam = motifs::diamonds({-28, 0}, {28, 0}, 56, 56);
        painter.strokePath(seam, softPen(brushwork::faded(dyes.second, 0.4F), 9));
        painter.strokePath(seam, softPen(brushwork::faded(dyes.second, 0.6F), 2.5));
        painter.strokePath(seam, dottedPen(dyes.figure, 1.3, 2.6, 3.5));
    });
    const QImage band = patternRepeat(canvas, {148, 172}, [&](QPainter& painter) {
        painter.fillRect(QRectF(-74, -86, 134, 172), dyes.second);
        painter.strokePath(motifs::line({60, -90}, {60, 90}), softPen(dyes.figure, 2.5));
        painter.fillPath(motifs::teeth({62, 86}, {62, -86}, 14.3, 10), dyes.figure);
        painter.translate(-7, 0);
        drawHornCross(painter, dyes, dyes.figure, 26);
        for (const qreal y : {-86, 86}) {
            painter.fillPath(motifs::star({0, y}, 4, 17, 0.5), dyes.figure);
            for (const qreal x : {-62, 62}) {
                const QTransform inwards =
                    QTransform::fromTranslate(x, y).rotate(x < 0 ? 90 : -90).scale(22, 22);
                painter.strokePath(inwards.map(motifs::ramsHorns()), softPen(dyes.ground, 5.5));
            }
        }
    });
    layPattern(canvas, quilting, band);
    return {.grain = napGrain(canvas.scale, 2),
            .unevenness = rumples(canvas, 0.06F, 0.25F),
            .fray = 1.2,
            .frayBlot = 5,
            .leastFigure = 0.08};
}

Material paintKanga(const Canvas& canvas)
{
    const Dyes& dyes = canvas.dyes;
    const QImage flowers = patternRepeat(canvas, {76, 76}, [&](QPainter& painter) {
        painter.translate(-19, -19);
        drawRosette(painter, dyes.figure, 8, 3, 13, 4.5);
        painter.translate(38, 38);
        painter.strokePath(brushwork::rounded({-7, -7, 14, 14}, 7), dottedPen(dyes.figure, 2.6, 0.1, 2.02));
        painter.fillPath(brushwork::rounded({-3, -3, 6, 6}, 3), dyes.second);
    });
    const QImage band = patternRepeat(canvas, {116, 200}, [&](QPainter& painter) {
        painter.fillRect(QRectF(32, -100, 16, 200), dyes.second);
        painter.fillPath(motifs::diamonds({40, -100}, {40, 100}, 12.5, 9), dyes.figure);
        for (const qreal x : {31, 49}) {
            painter.fillRect(QRectF(x - 1, -100, 2, 200), dyes.figure);
        }
        for (const int side : {-1, 1}) {
            painter.save();
            painter.translate(-13, 50 * side);
            painter.scale(side, 1);
            painter.rotate(-14);
            drawCashew(painter, dyes);
            painter.restore();
        }
    });
    layPattern(canvas, flowers, band);
    return {.grain = cottonGrain(canvas.scale),
            .unevenness = rumples(canvas, 0.035F, 0.5F),
            .fray = 0.7,
            .frayBlot = 6,
            .leastFigure = 0.03};
}

} // namespace sowstone::table
