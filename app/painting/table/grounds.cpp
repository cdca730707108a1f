#include "app/painting/table/grounds.h"

#include "app/painting/brushwork.h"
#include "app/painting/table/grains.h"

#include <QtMath>

#include <algorithm>
#include <array>

namespace sowstone::table {
namespace {

QColor dyeBetween(const QColor& from, const QColor& to, qreal share)
{
    const auto mixed = [share](int first, int second) { return qRound(first + ((second - first) * share)); };
    return {mixed(from.red(), to.red()), mixed(from.green(), to.green()), mixed(from.blue(), to.blue())};
}

/// Lays a thing on the ground, over its soft shadow.
void layOnGround(QPainter& painter, const Dyes& dyes, const QPainterPath& shape, const QBrush& brush,
                 qreal height)
{
    for (const qreal share : {0.5, 1.0}) {
        painter.fillPath(shape.translated(0.3 * height * share, height * share),
                         brushwork::faded(dyes.second, 0.5F));
    }
    painter.fillPath(shape, brush);
}

void drawGrassTuft(QPainter& painter, const Dyes& dyes, QPointF root, qreal heading, Dice& dice)
{
    for (int blade = 0; blade < 22; ++blade) {
        const qreal length = dice.between(45, 150);
        const qreal bend = dice.between(-0.35, 0.35) * length;
        QPainterPath shape({0, -1.1});
        shape.quadTo(0.6 * length, -1.8, length, bend);
        shape.quadTo(0.6 * length, 1.8, 0, 1.1);
        const QPointF foot = root + dice.within({16, 16});
        const QTransform place =
            QTransform::fromTranslate(foot.x(), foot.y()).rotate(heading + dice.between(-48, 48));
        layOnGround(painter, dyes, place.map(shape),
                    dyeBetween(dyes.ground, dyes.figure, dice.between(0.45, 1)), 3.5);
    }
}

void drawDryLeaf(QPainter& painter, const Dyes& dyes, QPointF centre, Dice& dice)
{
    const qreal size = dice.between(0.65, 1.15);
    const QTransform place =
        QTransform::fromTranslate(centre.x(), centre.y()).rotate(dice.between(0, 360)).scale(size, size);
    const qreal curl = dice.between(-7, 7);
    QPainterPath blade({-28, 0});
    blade.cubicTo(-20, -19, 12, -15, 34, curl);
    blade.cubicTo(12, 12, -18, 19, -28, 0);
    QPainterPath veins({-38, 3});
    veins.quadTo(0, -4, 32, curl);
    for (int vein = 0; vein < 5; ++vein) {
        const qreal x = (9 * vein) - 22;
        for (const int side : {-1, 1}) {
            veins.moveTo(x, -0.5);
            veins.lineTo(x + 9, side * (10 - (0.35 * vein * vein)));
        }
    }
    QColor colour = dyeBetween(dyes.ground, dyes.figure, dice.between(0.7, 1));
    colour.setRed(std::min(255, colour.red() + qRound(dice.between(0, 14))));
    QLinearGradient fold(place.map(QPointF(0, -13)), place.map(QPointF(0, 13)));
    fold.setStops({{0, dyeBetween(colour, dyes.ground, 0.3)},
                   {0.46, colour},
                   {0.5, dyeBetween(colour, dyes.second, 0.4)},
                   {1, colour}});
    layOnGround(painter, dyes, place.map(blade), fold, 5);
    painter.strokePath(place.map(veins), QPen(brushwork::faded(dyes.second, 0.5F), 0.8));
}

/// A crack of dried mud, which thins out as it wanders.
void drawMudCrack(QPainter& painter, const Dyes& dyes, QPointF point, qreal heading, Dice& dice)
{
    for (int left = qRound(dice.between(6, 15)); left > 0; --left) {
        const QLineF step =
            QLineF::fromPolar(dice.between(3, 9), heading + dice.between(-45, 45)).translated(point);
        painter.setPen(QPen(brushwork::faded(dyes.figure, 0.22F), 1.1));
        painter.drawLine(step.translated(0.5, 1.2));
        painter.setPen(QPen(brushwork::faded(dyes.second, 0.7F), 0.3 + (0.09 * left)));
        painter.drawLine(step);
        point = step.p2();
    }
}

} // namespace

Material paintPackedEarth(const Canvas& canvas)
{
    const Dyes& dyes = canvas.dyes;
    canvas.image.fill(dyes.ground);
    QPainter painter;
    canvas.begin(painter);
    const qreal width = canvas.size().width();
    const qreal height = canvas.size().height();
    Dice dice(4);
    for (int crack = 0; crack < width * height / 36000; ++crack) {
        const QPointF start = dice.within(canvas.size());
        const qreal heading = dice.between(0, 360);
        for (const int fork : {0, 115, 235}) {
            drawMudCrack(painter, dyes, start, heading + fork, dice);
        }
    }
    for (int pebble = 0; pebble < width * height / 7000; ++pebble) {
        const QPointF centre = dice.within(canvas.size());
        const qreal radius = 1.3 + (4 * std::pow(dice.between(0, 1), 4));
        QPolygonF corners;
        for (int corner = 0; corner < 7; ++corner) {
            const QPointF point =
                centre + QLineF::fromPolar(radius * dice.between(0.75, 1.2), 51 * corner).p2();
            corners << point;
        }
        QPainterPath shape;
        shape.addPolygon(corners);
        layOnGround(painter, dyes, shape,
                    brushwork::downwards(shape.boundingRect(), {{0, dyes.figure}, {1, dyes.ground}}),
                    0.6 * radius);
    }
    for (const QPointF leaf : {QPointF(150, 34), QPointF(38, 168), QPointF(62, 205), QPointF(30, 0.58 * height),
                               QPointF(width - 52, 132), QPointF(width - 190, 22),
                               QPointF(width - 26, 0.43 * height), QPointF(width - 44, 0.66 * height)}) {
        drawDryLeaf(painter, dyes, leaf, dice);
    }
    drawGrassTuft(painter, dyes, {-12, -6}, 42, dice);
    drawGrassTuft(painter, dyes, {width - 6, 4}, 140, dice);
    drawGrassTuft(painter, dyes, {-24, 0.76 * height}, -58, dice);
    drawGrassTuft(painter, dyes, {width + 4, 0.86 * height}, -122, dice);

    Field trodden = canvas.coarseField();
    trodden.addClouds(36, 1.5, 1, 0.52F, 1);
    trodden.emboss(0.55F);
    trodden.addClouds(60, 2, 0.1F, 0.75F, 10);
    return {.grain = mineralGrain(canvas.scale, 0.8F, 2200), .unevenness = trodden, .leastFigure = 0.25};
}

Material paintRippledSand(const Canvas& canvas)
{
    // A ripple rises gently into the light, and drops into its own shadow.
    std::array<float, 256> profile{};
    for (std::size_t step = 0; step < profile.size(); ++step) {
        const qreal at = static_cast<qreal>(step) / profile.size();
        profile[step] =
            static_cast<float>(at < 0.68 ? (1.6 * ramp(-0.2, 0.68, at)) - 1
                                         : 0.6 - (1.6 * ramp(0.68, 0.8, at)) + (0.21 * ramp(0.8, 1, at)));
    }
    std::array<QRgb, 256> shades{};
    for (std::size_t step = 0; step < shades.size(); ++step) {
        const qreal shade = (static_cast<qreal>(step) / 127.5) - 1;
        shades[step] =
            dyeBetween(canvas.dyes.ground, shade < 0 ? canvas.dyes.second : canvas.dyes.figure, std::abs(shade))
                .rgb();
    }
    // Two trains of ripples take turns, and where one gives way to the other the crests fork.
    Field phase = canvas.coarseField();
    phase.addNoise({75, 60}, 1.2F, 1);
    phase.addNoise({24, 17}, 0.36F, 2);
    phase.addNoise({8, 7}, 0.07F, 3);
    Field slip = canvas.coarseField();
    slip.addNoise({38, 15}, 1, 4);
    slip.addNoise({17, 9}, 0.3F, 5);
    Field lag = canvas.coarseField();
    for (int y = 0; y < phase.height(); ++y) {
        for (int x = 0; x < phase.width(); ++x) {
            phase.row(y)[x] += static_cast<float>(8 + (((0.3 * x) + y) * coarseStep / 27));
            lag.row(y)[x] = static_cast<float>(x * coarseStep / 330);
            slip.row(y)[x] = static_cast<float>(ramp(-0.3, 0.5, slip.row(y)[x]));
        }
    }
    const auto width = static_cast<std::size_t>(canvas.image.width());
    std::vector<float> phases(width);
    std::vector<float> slips(width);
    std::vector<float> lags(width);
    lag.enlargeRow(0, coarseStep * canvas.scale, lags);
    const auto rippleAt = [&](float turns) { return profile[static_cast<unsigned>(turns * 256) & 255U]; };
    for (int y = 0; y < canvas.image.height(); ++y) {
        phase.enlargeRow(y, coarseStep * canvas.scale, phases);
        slip.enlargeRow(y, coarseStep * canvas.scale, slips);
        auto* line = reinterpret_cast<QRgb*>(canvas.image.scanLine(y));
        for (std::size_t x = 0; x < width; ++x) {
            const float shade =
                (rippleAt(phases[x]) * (1 - slips[x])) + (rippleAt(phases[x] + lags[x]) * slips[x]);
            line[x] = shades[static_cast<unsigned>(128 + (126 * shade))];
        }
    }

    Field dunes = canvas.coarseField();
    dunes.addClouds(80, 10, 0.11F, 0.55F, 6);
    return {
        .grain = sandGrain(canvas.scale), .unevenness = dunes, .fray = 1.3, .frayBlot = 3, .leastFigure = 0.3};
}

} // namespace sowstone::table
