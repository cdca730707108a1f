#include "app/painting/board_painter.h"

#include "app/painting/board_ornaments.h"
#include "app/painting/board_outline.h"
#include "app/painting/board_palette.h"
#include "app/painting/brushwork.h"
#include "app/painting/courtyard.h"
#include "app/painting/soil.h"
#include "app/painting/wood_grain.h"

#include <algorithm>
#include <array>

namespace sowstone {
namespace {

constexpr qreal boardThickness = 0.085;

struct StoneKind {
    const char* name;
    QRgb dot;
};

StoneKind stoneKind(Look::Stones stones)
{
    constexpr auto inOrder = std::to_array<StoneKind>({
        {"glass", 0xfff3d9},
        {"nickernut", 0xbccab0},
        {"cowrie", 0xfff6e2},
        {"ball", 0xfff3d9},
        {"marble", 0x9fdcec},
        {"seed", 0xded8ca},
        {"tamarind", 0xe8975a},
        {"pebble", 0xd6dadb},
    });
    return inOrder.at(static_cast<std::size_t>(stones));
}

/// Nested rings, each fainter than the last, stand in for a blur.
void paintBoardShadow(QPainter& painter, const BoardLayout& layout, qreal drop)
{
    constexpr int rings = 12;
    constexpr qreal ringWidth = 0.018;
    const QPainterPath hidden = boardOutline(layout, -0.2);
    for (int ring = 0; ring < rings; ++ring) {
        QPainterPath band = boardOutline(layout, (ring * ringWidth) - 0.07);
        band.addPath(hidden);
        painter.fillPath(band.translated(0, drop),
                         brushwork::faded(Qt::black, 0.11F * static_cast<float>(rings - ring) / rings));
    }
}

/// The rounded edge catches the light at the top and turns away from it at the bottom.
void paintBoardEdge(QPainter& painter, const BoardLayout& layout, const BoardPalette& palette)
{
    using namespace brushwork;
    const auto edge = downwards(
        {QPointF(), layout.size()},
        {{0, faded(highlight, 0.3F)}, {0.5, faded(highlight, 0.08F)}, {1, faded(palette.pitDark, 0.16F)}});
    const qreal softness = layout.board() == Look::Board::Plank ? 1 : 0.6;
    for (const qreal width : {0.07 * softness, 0.04 * softness, 0.016 * softness}) {
        painter.strokePath(boardOutline(layout, -width / 2), QPen(edge, width));
    }
}

void paintCarvedHollow(QPainter& painter, const BoardLayout& layout, Cell place, const BoardPalette& palette,
                       const QBrush& wood)
{
    using namespace brushwork;
    const QRectF area = layout.area(place);
    const qreal radius = layout.rounding(place);
    const QPainterPath hollow = rounded(area, radius);

    // The worn rim: in shade at the far side, lit at the lower lip.
    const auto rim = downwards(area, {{0, faded(palette.pitDark, 0.3F)},
                                      {0.5, faded(palette.woodLight, 0.1F)},
                                      {1, faded(highlight, 0.34F)}});
    painter.fillPath(rounded(area, radius, 0.03), rim);
    painter.fillPath(rounded(area, radius, 0.014), rim);

    // The grain shows faintly through the stain.
    painter.fillPath(hollow, wood);
    painter.fillPath(hollow,
                     downwards(area, {{0, faded(palette.pitDark, 0.97F)}, {1, faded(palette.pitLight, 0.8F)}}));

    // Four rows have many pits, and are shown small: half the rings, twice as strong, do for them.
    constexpr int wallRings = 8;
    const int step = layout.shape().hasFourRows() ? 2 : 1;
    const auto strength = static_cast<float>(step);
    const auto wall = downwards(area, {{0, faded(Qt::black, 0.09F * strength)},
                                       {0.65, faded(Qt::black, 0.04F * strength)},
                                       {1, faded(highlight, 0.008F * strength)}});
    for (int ring = 1; ring <= wallRings; ring += step) {
        const qreal depth = (ring * ring * 0.0018) + (ring * 0.004);
        QPainterPath band = hollow;
        band.addPath(rounded(area.translated(0, ring * 0.004), std::max(radius, depth + 0.04), -depth));
        painter.fillPath(band, wall);
    }
}

void paintOutlinedBoard(QPainter& painter, const BoardLayout& layout, const BoardFinish& finish, qreal pixels)
{
    const BoardPalette palette = BoardPalette::of(layout.board(), finish);
    const QPen line(finish.outline, std::max(0.018, 1 / pixels));
    const QPainterPath outline = boardOutline(layout);
    painter.fillPath(outline, palette.woodDark);
    painter.strokePath(outline, line);
    for (const Cell place : layout.shape().cells()) {
        const QPainterPath hollow = hollowOutline(layout, place);
        painter.fillPath(hollow, palette.pitDark);
        painter.strokePath(hollow, line);
    }
}

void paintWoodenBoard(QPainter& painter, const BoardLayout& layout, const BoardFinish& finish, qreal pixels)
{
    const BoardPalette palette = BoardPalette::of(layout.board(), finish);
    const QSize woodSize = (layout.size() * pixels).toSize() + QSize(1, 1);
    QBrush wood(woodGrain(woodSize, pixels, palette.woodLight, palette.woodDark));
    wood.setTransform(QTransform::fromScale(1 / pixels, 1 / pixels));

    const QPainterPath outline = boardOutline(layout);
    if (!finish.miniature) {
        paintBoardShadow(painter, layout, boardThickness + 0.06);
    }
    painter.fillPath(outline.translated(0, (finish.miniature ? 2 : 1) * boardThickness),
                     palette.woodDark.darker(190));
    painter.fillPath(outline, wood);
    paintOrnaments(painter, layout, palette, finish.miniature);
    if (finish.miniature) {
        for (const Cell place : layout.shape().cells()) {
            painter.fillPath(hollowOutline(layout, place), palette.pitDark);
        }
        return;
    }
    paintBoardEdge(painter, layout, palette);
    for (const Cell place : layout.shape().cells()) {
        paintCarvedHollow(painter, layout, place, palette, wood);
    }
}

void paintDugBoard(QPainter& painter, const BoardLayout& layout, const BoardFinish& finish, qreal pixels)
{
    using namespace brushwork;
    const BoardPalette palette = BoardPalette::of(layout.board(), finish);
    QBrush ground(
        soil((layout.size() * pixels).toSize() + QSize(1, 1), pixels, palette.woodLight, palette.woodDark));
    ground.setTransform(QTransform::fromScale(1 / pixels, 1 / pixels));
    // The ground fades out, and has no edge to cast a shadow.
    for (const qreal grownBy : {0.1, 0.05}) {
        painter.fillPath(boardOutline(layout, grownBy), faded(palette.woodDark, 0.3F));
    }
    painter.fillPath(boardOutline(layout), ground);
    for (const Cell place : layout.shape().cells()) {
        if (finish.miniature) {
            painter.fillPath(hollowOutline(layout, place), palette.pitDark);
            continue;
        }
        // What was scooped out lies round the hole.
        const QRectF area = layout.area(place);
        const auto heap = downwards(area, {{0, faded(highlight, 0.1F)}, {1, faded(Qt::black, 0.07F)}});
        for (const qreal width : {0.09, 0.06}) {
            painter.fillPath(rounded(area, layout.rounding(place), width), heap);
        }
        paintCarvedHollow(painter, layout, place, palette, ground);
    }
}

} // namespace

void paintBoard(QPainter& painter, const BoardLayout& layout, const BoardFinish& finish)
{
    const qreal pixels = painter.deviceTransform().m11();
    if (pixels <= 0) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (finish.outline.alpha() > 0) {
        paintOutlinedBoard(painter, layout, finish, pixels);
    } else if (layout.board() == Look::Board::Chalk) {
        if (!finish.miniature) {
            paintBoardShadow(painter, layout, 0.03);
        }
        paintCourtyard(painter, layout, finish, pixels);
    } else if (layout.board() == Look::Board::Earth || layout.board() == Look::Board::Sand) {
        paintDugBoard(painter, layout, finish, pixels);
    } else {
        paintWoodenBoard(painter, layout, finish, pixels);
    }
    painter.restore();
}

QColor stoneDotColour(Look::Stones stones, const BoardFinish& finish, int index)
{
    constexpr auto hues = std::to_array<QRgb>({0xf8616a, 0x4cd078, 0x5aaef8, 0xffc845, 0xc884f4});
    if (finish.outline.alpha() > 0) {
        return finish.outline;
    }
    const bool isColoured = stones == Look::Stones::Glass || stones == Look::Stones::Marbles;
    return {isColoured ? hues.at(index % hues.size()) : stoneKind(stones).dot};
}

QString stonePicture(Look::Stones stones, int index)
{
    // Stepping by two, and once more every seventh, keeps neighbours unlike and pits from repeating.
    constexpr int variations = 5;
    const int number = std::max(index, 0);
    return QStringLiteral("%1%2.svg")
        .arg(QLatin1String(stoneKind(stones).name),
             QString::number(((2 * number) + (number / 7)) % variations));
}

} // namespace sowstone
