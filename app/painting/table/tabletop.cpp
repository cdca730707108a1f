#include "app/painting/table/tabletop.h"

#include "app/painting/table/cloths.h"
#include "app/painting/table/edging.h"
#include "app/painting/table/floors.h"
#include "app/painting/table/grounds.h"
#include "app/painting/table/lamplight.h"
#include "app/painting/table/weaves.h"

#include <algorithm>

namespace sowstone {
namespace {

struct TableScheme {
    table::Dyes dyes;
    QColor accent;
};

struct Surface {
    table::Material (*paint)(const table::Canvas&);
    TableScheme dark;
    TableScheme light;
};

Surface surfaceOf(Look::Board board)
{
    using namespace table;
    using enum Look::Board;
    switch (board) {
    case Plank:
        break;
    case Carved:
        return {
            paintAdire, {{0x1d2951, 0x384d7e, 0x2c3e6c}, 0xffb870}, {{0xd3dde9, 0xf1f3f5, 0xe6ebf1}, 0x2a3c8f}};
    case Boat:
        return {paintPandanMat,
                {{0x38331e, 0x473f24, 0x212c22}, 0x8fe0d0},
                {{0xe5ddc2, 0xefe8d0, 0xd0d9c0}, 0x00584f}};
    case Slots:
        return {
            paintFelt, {{0x481b23, 0x63322d, 0x34141e}, 0x9fe8d8}, {{0xe9dad3, 0xf4eadd, 0xe5cfc9}, 0x00565a}};
    case Inlaid:
        return {
            paintKilim, {{0x392238, 0x58353b, 0x222139}, 0x86e0d8}, {{0xe2d9e0, 0xf1e8dd, 0xd5d2df}, 0x5f2a70}};
    case Block:
        return {
            paintKanga, {{0x10353d, 0x285558, 0x0b222d}, 0xffc9a3}, {{0xcfe0de, 0xf1f2e8, 0xb9d5d6}, 0x005660}};
    case Folding:
        return {paintPolishedFloor,
                {{0x223034, 0x535d5f, 0x11191c}, 0xf9c4e2},
                {{0xd8dddd, 0xfbfaf6, 0xb8c0c2}, 0x86205a}};
    case Chalk:
        return {paintFlagstones,
                {{0x2d3330, 0x364b21, 0x121611}, 0xf3e3c4},
                {{0xdddfd8, 0xccd9b2, 0xbbbeb2}, 0x2f5a12}};
    case Earth:
        return {paintPackedEarth,
                {{0x3b291d, 0x665133, 0x1c100a}, 0xe6dca4},
                {{0xe7d9c8, 0xf7eac2, 0xc4ad97}, 0x4a5400}};
    case Sand:
        return {paintRippledSand,
                {{0x3d3122, 0x52402a, 0x282221}, 0xe4c8f8},
                {{0xe8dec8, 0xf7eed9, 0xd7cbb9}, 0x104f80}};
    }
    return {paintBaize, {{0x17392c, 0x4c5833, 0x0e241b}, 0xffcf8a}, {{0xd2dfd0, 0xf8f2d8, 0xb7cbb9}, 0x14573f}};
}

} // namespace

TableColours TableColours::of(Look::Board board, bool light)
{
    const Surface surface = surfaceOf(board);
    const TableScheme& scheme = light ? surface.light : surface.dark;
    return {scheme.dyes.ground, scheme.accent};
}

QImage paintTabletop(QSize size, qreal scale, Look::Board board, bool light)
{
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) {
        return image;
    }
    const Surface surface = surfaceOf(board);
    const table::Canvas canvas{image, std::max(scale, 0.25), (light ? surface.light : surface.dark).dyes,
                               light};
    table::shineLamp(canvas, surface.paint(canvas));
    table::paintEdging(canvas, board);
    return image;
}

} // namespace sowstone
