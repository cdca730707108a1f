#include "app/painting/table/floors.h"

#include "app/painting/brushwork.h"
#include "app/painting/table/grains.h"

#include <QtMath>

#include <algorithm>
#include <cstdlib>

namespace sowstone::table {
namespace {

/// A line of rice flour that winds around a diamond of dots, which are 1 apart. It crosses itself between
/// two dots, and turns back at the rim and wherever the design has a gap.
void drawKolam(QPainter& painter, const QColor& flour, int reach)
{
    const qreal radius = M_SQRT2 / 4;
    QPainterPath quarter;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = std::abs(y) - reach; x <= reach - std::abs(y); ++x) {
            const QPointF dot(x, y);
            const int gap = std::abs((2 * x) + 1);
            const bool turns =
                std::abs(x + 1) + std::abs(y) > reach || (gap == 3 && y == 0) || (gap == 1 && std::abs(y) == 2);
            quarter.moveTo(dot + QPointF(0.25, -0.25));
            if (turns) {
                quarter.arcTo({x - radius, y - radius, 2 * radius, 2 * radius}, 45, -90);
            } else {
                quarter.lineTo(dot + QPointF(0.5, 0));
                quarter.lineTo(dot + QPointF(0.25, 0.25));
            }
            painter.fillPath(brushwork::rounded({dot, dot}, 0, 0.07), flour);
        }
    }
    for (int turn = 0; turn < 4; ++turn) {
        painter.strokePath(quarter, QPen(flour, 0.085, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.rotate(90);
    }
}

QImage kolamStamp(const Canvas& canvas)
{
    constexpr int reach = 3;
    const qreal pitch = 25 * canvas.scale;
    const int side = qCeil(((2 * reach) + 1) * pitch);
    QImage stamp(side, side, QImage::Format_ARGB32_Premultiplied);
    stamp.fill(Qt::transparent);
    QPainter painter(&stamp);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(pitch, pitch);
    drawKolam(painter, canvas.dyes.figure, reach);
    return stamp;
}

/// Threads of quartz, which swell and vanish as they wander across the floor.
void drawQuartzVeins(QPainter& painter, const Canvas& canvas)
{
    Dice dice(6);
    const QSizeF size = canvas.size();
    for (int vein = 0; vein < size.width() * size.height() / 28000; ++vein) {
        QPointF point = dice.within(size) - QPointF(80, 50);
        qreal heading = dice.between(-60, -10);
        const int steps = qRound(dice.between(20, 70));
        for (int step = 0; step < steps; ++step) {
            heading += dice.between(-9, 9);
            const QLineF line = QLineF::fromPolar(6, heading + dice.between(-30, 30)).translated(point);
            const auto opacity = static_cast<float>(std::sin(M_PI * step / steps) * dice.between(0.15, 0.42));
            painter.setPen(QPen(brushwork::faded(canvas.dyes.figure, opacity), dice.between(0.7, 1.7),
                                Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(line);
            point = line.p2();
        }
    }
}

/// A slab that was dressed by hand: no side is straight, and the corners are worn off.
QPolygonF flagstoneOutline(const QRectF& slab, Dice& dice)
{
    const QPolygonF corners(slab);
    QPolygonF outline;
    for (int side = 0; side < 4; ++side) {
        const QLineF edge(corners[side], corners[side + 1]);
        const QPointF along = (edge.p2() - edge.p1()) / edge.length();
        const QPointF inwards(-along.y(), along.x());
        const qreal start = dice.between(2, 9);
        const qreal length = edge.length() - start - dice.between(2, 9);
        const int steps = std::max(2, qRound(length / 11));
        qreal inset = dice.between(2, 4);
        for (int step = 0; step <= steps; ++step) {
            inset = std::clamp(inset + dice.between(-0.9, 0.9), 1.2, 4.5);
            outline << edge.p1() + (along * (start + (length * step / steps))) +
                           (inwards * (inset + (step % steps == 0 ? 1 : 0)));
        }
    }
    return outline;
}

/// Cushions of moss along a joint, thickest where few feet pass.
void growMoss(QPainter& painter, const Canvas& canvas, const QLineF& joint, Dice& dice)
{
    const int cushions = qRound(joint.length() / 24);
    const QPointF along = (joint.p2() - joint.p1()) / joint.length();
    for (int cushion = 0; cushion < cushions; ++cushion) {
        const QPointF centre = joint.pointAt(dice.between(0, 1));
        const qreal damp = 0.45 + std::abs((2 * centre.x() / canvas.size().width()) - 1);
        const qreal size = damp * dice.between(1.5, 7);
        for (int sprig = 0; sprig < size * size * 2.5; ++sprig) {
            const qreal length = dice.between(-1, 1);
            const qreal width = dice.between(-1, 1) * dice.between(0.2, 1.3) * (1.1 - (length * length));
            const QPointF point =
                centre + (along * (3.5 * size * length)) + (QPointF(-along.y(), along.x()) * (size * width));
            const int shade = 100 + qRound(dice.between(0, canvas.light ? 6 : 70));
            painter.fillRect(QRectF(point - QPointF(0.9, 0.9), QSizeF(1.8, 1.8)),
                             canvas.dyes.figure.darker(shade));
        }
    }
}

std::vector<QRectF> flagstoneCourses(QSizeF size, Dice& dice)
{
    std::vector<QRectF> slabs;
    qreal top = -55;
    while (top < size.height()) {
        const qreal height = dice.between(115, 185);
        qreal left = -dice.between(20, 150);
        while (left < size.width()) {
            slabs.emplace_back(left, top, dice.between(140, 310), height);
            left = slabs.back().right();
        }
        top += height;
    }
    return slabs;
}

} // namespace

Material paintPolishedFloor(const Canvas& canvas)
{
    canvas.image.fill(canvas.dyes.ground);
    const QSizeF size = canvas.size();
    QPainter painter;
    canvas.begin(painter);
    // Large slabs, laid on the diagonal with hairline joints.
    painter.save();
    painter.translate(size.width() / 2, size.height() / 2);
    painter.rotate(45);
    constexpr qreal slab = 250;
    const int slabs = qCeil((size.width() + size.height()) / (2.8 * slab));
    Dice dice(3);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int row = -slabs; row < slabs; ++row) {
        for (int column = -slabs; column < slabs; ++column) {
            const qreal shade =
                (cycled(row + column, 2) - 0.5 + dice.between(-0.4, 0.4)) * (canvas.light ? 3 : 14);
            painter.fillRect(QRectF(column * slab, row * slab, slab, slab),
                             canvas.dyes.ground.darker(100 + qRound(shade)));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int joint = -slabs; joint <= slabs; ++joint) {
        for (const qreal lip : {1.3, 0.0}) {
            painter.setPen(
                QPen(lip > 0 ? brushwork::faded(canvas.dyes.figure, 0.25F) : canvas.dyes.second, 1.3));
            const qreal at = (joint * slab) + lip;
            painter.drawLine(QLineF(at, -slabs * slab, at, slabs * slab));
            painter.drawLine(QLineF(-slabs * slab, at, slabs * slab, at));
        }
    }
    painter.restore();
    drawQuartzVeins(painter, canvas);
    const QImage kolam = kolamStamp(canvas);
    painter.resetTransform();
    const int margin = qRound(6 * canvas.scale);
    for (const int x : {margin, canvas.image.width() - margin - kolam.width()}) {
        for (const int y : {margin, canvas.image.height() - margin - kolam.height()}) {
            // Feet have worn away the lower pair, where the small text lies.
            painter.setOpacity(y == margin ? 1 : 0.4);
            painter.drawImage(x, y, kolam);
        }
    }

    // Cloudy bands run through the stone, and the polish mirrors the lamp in a broad streak.
    Field marbling = canvas.coarseField();
    marbling.addClouds(90, 1.5, 1, 0.55F, 7);
    for (int y = 0; y < marbling.height(); ++y) {
        for (int x = 0; x < marbling.width(); ++x) {
            float& value = marbling.row(y)[x];
            const qreal vein = std::sin((2.2 * value) + (0.022 * x) - (0.04 * y));
            const qreal streak =
                ((x + (0.8 * y)) * coarseStep - (0.42 * size.width()) - (0.2 * size.height())) / 190;
            value =
                static_cast<float>((0.13 / (1 + (60 * vein * vein))) + (0.26 / (1 + (streak * streak))) - 0.1);
        }
    }
    marbling.addClouds(24, 1, 0.07F, 0.85F, 20);
    return {.grain = polishedGrain(canvas.scale),
            .unevenness = marbling,
            .fray = 0.5,
            .frayBlot = 5,
            .leastFigure = 0.3};
}

Material paintFlagstones(const Canvas& canvas)
{
    using namespace brushwork;
    const Dyes& dyes = canvas.dyes;
    canvas.image.fill(dyes.second);
    QPainter painter;
    canvas.begin(painter);
    painter.setPen(Qt::NoPen);
    Dice dice(11);
    const std::vector<QRectF> slabs = flagstoneCourses(canvas.size(), dice);
    const int range = canvas.light ? 3 : 15;
    for (const QRectF& slab : slabs) {
        const QPolygonF outline = flagstoneOutline(slab, dice);
        QColor stone = dyes.ground.darker(100 + qRound(dice.between(-range, range)));
        const int rust = qRound(dice.between(-2, 2));
        stone.setRgb(stone.red() + rust, stone.green(), stone.blue() - rust);
        painter.setBrush(stone.lighter(100 + (2 * range)));
        painter.drawPolygon(outline.translated(-0.6, -1));
        painter.setBrush(stone);
        painter.drawPolygon(outline.translated(0.3, 0.6));
    }
    for (const QRectF& slab : slabs) {
        growMoss(painter, canvas, {slab.topLeft(), slab.topRight()}, dice);
        growMoss(painter, canvas, {slab.topLeft(), slab.bottomLeft()}, dice);
    }

    // Riven stone splits in shallow steps, which end with each slab.
    Field layers = canvas.coarseField();
    layers.addClouds(30, 1.5, 2.2F, 0.5F, 1);
    for (float& value : layers.values()) {
        value = std::floor(value) + static_cast<float>(ramp(0.3, 0.7, value - std::floor(value)));
    }
    layers.emboss(0.16F);
    layers.addClouds(26, 1, 0.1F, 0.8F, 10);
    Field cleft = canvas.coarseField();
    for (const QRectF& slab : slabs) {
        const QRect area = QRectF(slab.topLeft() / coarseStep, slab.size() / coarseStep)
                               .toAlignedRect()
                               .intersected({{}, cleft.size()});
        const QPoint source =
            dice.within((layers.size() - area.size()).shrunkBy({0, 0, 2, 2})).toPoint() - area.topLeft();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                cleft.row(y)[x] = layers.wrapped(source.x() + x, source.y() + y);
            }
        }
    }
    return {.grain = mineralGrain(canvas.scale, 0.6F, 120),
            .unevenness = cleft,
            .fray = 0.8,
            .frayBlot = 4,
            .leastFigure = 0.5};
}

} // namespace sowstone::table
