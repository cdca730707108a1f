#pragma once

#include "app/painting/table/field.h"

#include <QImage>
#include <QPainter>

/// A setting is painted in flat colours first; its texture and the light come afterwards, in one pass.
/// Lengths are in pixels at scale 1 unless they say otherwise.
namespace sowstone::table {

/// The distance between the points of a field that covers the whole picture.
inline constexpr qreal coarseStep = 4;

struct Dyes {
    QColor ground;
    QColor figure;
    QColor second;
};

struct Canvas {
    QImage& image;
    qreal scale;
    Dyes dyes;
    bool light;

    [[nodiscard]] QSizeF size() const { return QSizeF(image.size()) / scale; }
    /// A level field with a point every `coarseStep`.
    [[nodiscard]] Field coarseField() const { return Field((size() / coarseStep).toSize() + QSize(3, 3)); }

    void begin(QPainter& painter) const
    {
        painter.begin(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
    }
};

/// How the stuff that was painted takes the light.
struct Material {
    /// A tile of fine shades, one to a pixel.
    Field grain;
    /// A coarse field of broad shades.
    Field unevenness;
    /// How far the edges of the painted figures stray, and the size of their wobbles.
    qreal fray = 0;
    qreal frayBlot = 1;
    /// How much of the painted figures is left in the middle and at the bottom.
    qreal leastFigure = 0.05;
};

} // namespace sowstone::table
