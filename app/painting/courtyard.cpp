#include "app/painting/courtyard.h"

#include "app/painting/board_outline.h"
#include "app/painting/board_palette.h"
#include "app/painting/brushwork.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

namespace sowstone {
namespace {

constexpr QColor chalkWhite(244, 240, 230);

/// Specks of a colour, each a pixel large, with an opacity from `least` to `most` of 255.
QBrush speckled(const QColor& colour, int least, int most, qreal pixels)
{
    constexpr int side = 128;
    std::minstd_rand random(static_cast<unsigned>(most));
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < side; ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < side; ++x) {
            const int alpha = least + (static_cast<int>(random() >> 8) % (most - least + 1));
            line[x] = qPremultiply(qRgba(colour.red(), colour.green(), colour.blue(), alpha));
        }
    }
    QBrush brush(image);
    brush.setTransform(QTransform::fromScale(1 / pixels, 1 / pixels));
    return brush;
}

/// Fired clay in running bond: no two tiles came out of the kiln alike.
void paintClayTiles(QPainter& painter, const QRectF& floor, const BoardPalette& palette, bool miniature)
{
    using namespace brushwork;
    constexpr int rows = 4;
    constexpr qreal length = 1.55;
    constexpr qreal joint = 0.012;
    const qreal height = floor.height() / rows;
    std::minstd_rand random(5);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column * length < floor.width() + length; ++column) {
            const QRectF whole((column - (row % 2 == 0 ? 0.2 : 0.7)) * length, row * height, length, height);
            const QRectF tile = whole.intersected(floor.adjusted(0.015, 0.015, -0.015, -0.015));
            if (tile.width() < 0.1) {
                continue;
            }
            const int firing = 92 + static_cast<int>(random() % 20);
            const QPainterPath face = rounded(tile, 0.06, -joint);
            painter.fillPath(face, downwards(floor, {{0, palette.woodLight.lighter(firing)},
                                                     {1, palette.woodDark.lighter(firing)}}));
            if (!miniature) {
                painter.fillPath(face, downwards(tile, {{0, faded(highlight, 0.2F)},
                                                        {0.06, faded(highlight, 0.03F)},
                                                        {0.9, faded(Qt::black, 0.03F)},
                                                        {1, faded(Qt::black, 0.2F)}}));
            }
        }
    }
}

/// The line as a hand draws it. Each `attempt` strays differently.
QPainterPath freehand(const QPainterPath& line, int attempt)
{
    const int steps = std::max(4, static_cast<int>(line.length() / 0.1));
    QPolygonF points;
    for (int step = 0; step <= steps; ++step) {
        const QPointF point = line.pointAtPercent(static_cast<qreal>(step) / steps);
        const qreal phase = (2.3 * point.x()) + (3.1 * point.y()) + (2.6 * attempt);
        points << point + (0.008 * QPointF(std::sin(phase), std::sin((0.77 * phase) + attempt)));
    }
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

std::vector<QPainterPath> chalkLines(const BoardLayout& layout, const QRectF& fields)
{
    constexpr qreal overshoot = 0.04;
    std::vector<QPainterPath> lines;
    for (const qreal y : {fields.top(), fields.center().y(), fields.bottom()}) {
        lines.emplace_back(QPointF(fields.left() - overshoot, y)).lineTo(fields.right() + overshoot, y);
    }
    for (int column = 0; column <= layout.shape().pits; ++column) {
        const qreal x = fields.left() + column;
        lines.emplace_back(QPointF(x, fields.top() - overshoot)).lineTo(x, fields.bottom() + overshoot);
    }
    for (const Side side : {Side::South, Side::North}) {
        // Its straight side is the last line of the fields.
        const QRectF moon = hollowOutline(layout, Cell::pit(side, layout.shape().pits)).boundingRect();
        const bool onRight = moon.center().x() > fields.center().x();
        const QRectF whole = moon.adjusted(onRight ? -moon.width() : 0, 0, onRight ? 0 : moon.width(), 0);
        lines.emplace_back(QPointF(whole.center().x(), whole.top())).arcTo(whole, 90, onRight ? -180 : 180);
        lines.push_back(hollowOutline(layout, Cell::store(side)));
    }
    return lines;
}

/// The stub that drew the board, left where no captured mandarin will lie.
void paintChalkStub(QPainter& painter, const BoardLayout& layout)
{
    using namespace brushwork;
    const QPointF moon = layout.area(Cell::pit(layout.bottomSide(), layout.shape().pits)).center();
    const QRectF stub(-0.27, -0.06, 0.54, 0.12);
    painter.save();
    painter.translate(moon.x(), 0.3);
    painter.rotate(-12);
    painter.fillPath(rounded(stub.translated(-0.01, 0.04), 0.04, 0.012), faded(Qt::black, 0.3F));
    painter.fillPath(rounded(stub, 0.035),
                     downwards(stub, {{0, chalkWhite}, {0.3, Qt::white}, {1, chalkWhite.darker(145)}}));
    painter.restore();
}

} // namespace

void paintCourtyard(QPainter& painter, const BoardLayout& layout, const BoardFinish& finish, qreal pixels)
{
    using namespace brushwork;
    const BoardPalette palette = BoardPalette::of(layout.board(), finish);
    const QPainterPath outline = boardOutline(layout);
    painter.fillPath(outline, palette.woodDark.darker(150));
    paintClayTiles(painter, {QPointF(), layout.size()}, palette, finish.miniature);

    // Hands have rubbed the floor dark where the pebbles lie.
    const QRectF moon = hollowOutline(layout, Cell::pit(Side::South, layout.shape().pits)).boundingRect();
    const QRectF fields(layout.columns().left(), moon.top(), layout.columns().width(), moon.height());
    const auto rubbed =
        downwards(fields, {{0, faded(palette.pitDark, 0.84F)}, {1, faded(palette.pitLight, 0.84F)}});
    painter.fillRect(fields, rubbed);
    for (const Cell place : layout.shape().cells()) {
        if (!layout.shape().hasPit(place)) {
            painter.fillPath(hollowOutline(layout, place), rubbed);
        }
    }

    const std::vector<QPainterPath> lines = chalkLines(layout, fields);
    if (finish.miniature) {
        for (const QPainterPath& line : lines) {
            painter.strokePath(line, QPen(chalkWhite, std::max(0.045, 0.8 / pixels)));
        }
        return;
    }
    painter.fillPath(outline, speckled(Qt::black, 0, 30, pixels));
    const QBrush chalk = speckled(chalkWhite, 40, 235, pixels);
    for (const QPainterPath& line : lines) {
        const QPainterPath first = freehand(line, 0);
        painter.strokePath(first, QPen(faded(chalkWhite, 0.07F), 0.085, Qt::SolidLine, Qt::RoundCap));
        painter.strokePath(first, QPen(chalk, 0.034, Qt::SolidLine, Qt::RoundCap));
        painter.strokePath(freehand(line, 1), QPen(chalk, 0.018, Qt::SolidLine, Qt::RoundCap));
    }
    paintChalkStub(painter, layout);
}

} // namespace sowstone
