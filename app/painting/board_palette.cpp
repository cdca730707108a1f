#include "app/painting/board_palette.h"

namespace sowstone {

BoardPalette BoardPalette::of(Look::Board board, const BoardFinish& finish)
{
    if (finish.outline.alpha() > 0) {
        return {0x1c1c1c, 0x1c1c1c, Qt::black, Qt::black};
    }
    const auto pick = [&finish](const BoardPalette& onDark, const BoardPalette& onLight) {
        return finish.light ? onLight : onDark;
    };
    using enum Look::Board;
    switch (board) {
    case Plank:
        break;
    case Carved:
        return pick({0x6b452d, 0x4a2d1c, 0x3a2315, 0x130a05}, {0x775036, 0x553521, 0x40281a, 0x190e07});
    case Boat:
        return pick({0xa8492a, 0x7c2d19, 0x561f11, 0x210a05}, {0xbb5a34, 0x923a20, 0x5f2414, 0x2b0e07});
    case Slots:
        return pick({0xcba068, 0xab7c46, 0x5f3c1e, 0x2b180a}, {0xd8ae72, 0xb98a52, 0x664222, 0x341e0e});
    case Inlaid:
        return pick({0x80593d, 0x5e3e2a, 0x3f291c, 0x190f09}, {0x916a4a, 0x6e4b33, 0x483020, 0x21140c});
    case Block:
        return pick({0xa66436, 0x7d4523, 0x522b14, 0x211006}, {0xbf7c47, 0x995a30, 0x5e3319, 0x2e170a});
    case Folding:
        return pick({0x7d3b3c, 0x5a2629, 0x2f1416, 0x110607}, {0x8f4845, 0x6b302f, 0x361819, 0x170809});
    case Chalk:
        return pick({0x84493a, 0x6d3a2f, 0x3d2420, 0x2a1816}, {0xa35d45, 0x8a4b39, 0x452923, 0x301b18});
    case Earth:
        return pick({0x9a5634, 0x7b4026, 0x4e2817, 0x22100a}, {0xb56c43, 0x975433, 0x57301c, 0x2b160c});
    case Sand:
        return pick({0xc9a46c, 0xae8750, 0x5c4325, 0x2e2010}, {0xdcb97f, 0xc49d62, 0x634828, 0x352513});
    }
    return pick({0xb57a43, 0x8a5429, 0x6d401d, 0x2a1507}, {0xd9a769, 0xb67f45, 0x7d4f26, 0x42250e});
}

} // namespace sowstone
