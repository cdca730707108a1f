#include "app/painting/motifs.h"

#include <QLineF>
#include <QTransform>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sowstone::motifs {
namespace {

QPainterPath withReflection(QPainterPath half, qreal flipX, qreal flipY)
{
    half.addPath(QTransform::fromScale(flipX, flipY).map(half));
    return half;
}

} // namespace

QPainterPath line(QPointF from, QPointF to)
{
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

QPainterPath teeth(QPointF from, QPointF to, qreal pitch, qreal height)
{
    const qreal length = QLineF(from, to).length();
    const int count = std::max(1, static_cast<int>(std::lround(length / pitch)));
    const QPointF step = (to - from) / count;
    const QPointF rise = QPointF(from.y() - to.y(), to.x() - from.x()) * (height / length);
    QPainterPath path(from);
    for (int tooth = 0; tooth < count; ++tooth) {
        path.lineTo(from + (step * (tooth + 0.5)) + rise);
        path.lineTo(from + (step * (tooth + 1)));
    }
    return path;
}

QPainterPath diamonds(QPointF from, QPointF to, qreal pitch, qreal width)
{
    QPainterPath path = teeth(from, to, pitch, width / 2);
    path.connectPath(teeth(to, from, pitch, width / 2));
    return path;
}

QPainterPath star(QPointF centre, int points, qreal radius, qreal waist)
{
    QPainterPath path(centre + QPointF(radius, 0));
    for (int corner = 1; corner < 2 * points; ++corner) {
        const qreal angle = std::numbers::pi * corner / points;
        path.lineTo(centre +
                    (QPointF(std::cos(angle), std::sin(angle)) * radius * (corner % 2 == 0 ? 1 : waist)));
    }
    path.closeSubpath();
    return path;
}

QPainterPath ramsHorns()
{
    QPainterPath horn({0, 0});
    horn.cubicTo(0, -0.9, 0.1, -1.5, 0.55, -1.5);
    horn.cubicTo(1.1, -1.5, 1.15, -0.68, 0.68, -0.68);
    horn.cubicTo(0.42, -0.68, 0.4, -1.06, 0.64, -1.08);
    horn.moveTo(0, 0);
    horn.quadTo(0.2, -0.34, 0.55, -0.26);
    return withReflection(horn, -1, 1);
}

QPainterPath shoot()
{
    QPainterPath half({-1, 0});
    half.cubicTo(-0.7, -0.02, -0.55, -0.2, -0.36, -0.1);
    half.quadTo(-0.22, -0.03, -0.1, 0);
    half.closeSubpath();
    half.moveTo(-0.08, -0.04);
    half.cubicTo(-0.3, -0.1, -0.42, -0.22, -0.4, -0.36);
    half.cubicTo(-0.2, -0.36, -0.1, -0.22, -0.08, -0.04);
    half.moveTo(-0.02, -0.1);
    half.cubicTo(-0.12, -0.36, -0.1, -0.56, 0.04, -0.68);
    half.cubicTo(0.12, -0.5, 0.04, -0.3, -0.02, -0.1);
    half.moveTo(0.1, -0.5);
    half.cubicTo(0.1, -0.76, 0.24, -0.94, 0.46, -1.02);
    half.cubicTo(0.42, -0.82, 0.24, -0.7, 0.1, -0.5);
    return withReflection(half, 1, -1);
}

QPainterPath fish()
{
    QPainterPath half({1, 0});
    half.cubicTo(0.8, -0.3, 0.5, -0.4, 0.3, -0.41);
    half.quadTo(0.1, -0.6, -0.22, -0.6);
    half.quadTo(-0.1, -0.46, -0.14, -0.33);
    half.quadTo(-0.4, -0.22, -0.58, -0.08);
    half.quadTo(-0.74, -0.36, -1, -0.42);
    half.quadTo(-0.94, -0.16, -0.84, 0);
    half.connectPath(QTransform::fromScale(1, -1).map(half).toReversed());
    return half;
}

QPainterPath fishEngraving()
{
    QPainterPath half({0.44, 0});
    half.quadTo(0.44, -0.2, 0.56, -0.34);
    half.moveTo(0.3, -0.41);
    half.quadTo(0.1, -0.41, -0.14, -0.33);
    half.moveTo(-0.62, -0.04);
    half.lineTo(-0.88, -0.26);
    QPainterPath path = withReflection(half, 1, -1);
    path.addEllipse({0.71, -0.06}, 0.045, 0.045);
    for (int column = 0; column < 4; ++column) {
        const int scales = 4 - column;
        for (int scale = 0; scale < scales; ++scale) {
            const QRectF bounds(0.2 - (0.17 * column), (scale - (scales / 2.0)) * 0.17, 0.22, 0.17);
            path.arcMoveTo(bounds, 90);
            path.arcTo(bounds, 90, 180);
        }
    }
    return path;
}

} // namespace sowstone::motifs
