#include "app/painting/table/edging.h"

#include "app/painting/table/tabletop.h"

#include <algorithm>
#include <cmath>

namespace sowstone::table {
namespace {

/// The colour of an edging at a place, `in` from the window's edge and `down` from its top.
using EdgingDesign = QColor (*)(qreal in, qreal down);

QColor edgingYarn(std::initializer_list<QRgb> yarns, qreal place)
{
    return std::data(yarns)[cycled(static_cast<int>(std::floor(place)), static_cast<int>(yarns.size()))];
}

/// Darker towards the grooves that lie at each whole number.
QColor grooved(const QColor& colour, qreal place)
{
    const qreal off = (2 * (place - std::floor(place))) - 1;
    return colour.darker(100 + qRound(55 * off * off));
}

QColor mahoganyRail(qreal in, qreal down)
{
    if (in > 9.4) {
        return 0xc9a052;
    }
    const qreal figure = std::sin((2.3 * in) + (1.6 * std::sin(down / 47)) + std::sin(down / 19));
    return QColor(0x66351f).darker(104 + qRound(10 * figure));
}

QColor kenteStrip(qreal in, qreal down)
{
    constexpr QRgb gold = 0xc9962f;
    constexpr QRgb red = 0xa83226;
    constexpr QRgb green = 0x2a7248;
    constexpr QRgb black = 0x1c1826;
    switch (static_cast<int>(down / 36) % 4) {
    case 0:
        return edgingYarn({red, gold, green, gold, black, gold, green, gold, red}, down / 4);
    case 2:
        return edgingYarn({gold, red, gold, green},
                          (std::floor(down / 2) + std::abs(std::floor(in / 2) - 2)) / 2);
    default:
        return edgingYarn({black, green, gold, red, black, black}, in / 2);
    }
}

QColor plaitedRim(qreal in, qreal down)
{
    const qreal strip = (down + std::abs(in - 5.5)) / 7;
    return grooved(edgingYarn({0xa88f52, 0x863440, 0xa88f52, 0x2c6a5a}, strip + (in < 5.5 ? 0 : 1)), strip);
}

QColor twistedCords(qreal in, qreal down)
{
    const qreal twist = (down + (1.2 * std::abs(in - 5.5))) / 5;
    return grooved(
        grooved(in < 5.5 ? edgingYarn({0x2f7784}, 0) : edgingYarn({0xe0c48e, 0xb8482f}, twist), twist),
        in / 5.5);
}

QColor overcastSelvedge(qreal in, qreal down)
{
    const qreal turn = (down + (0.35 * in)) / 3;
    return grooved(edgingYarn({0x9c4032, 0x9c4032, 0x9c4032, 0xc4a878, 0x2e6670, 0x2e6670, 0x2e6670, 0xc4a878},
                              std::floor(turn) / 2),
                   turn);
}

QColor printedHem(qreal in, qreal down)
{
    const qreal along = std::abs(std::fmod(down, 14) - 7);
    if (std::hypot(in - 3.5, along) < 1.7) {
        return 0xead9b4;
    }
    return std::hypot(in, along) < 7.6 ? QColor(0x18262c) : QColor(0xc77d36);
}

EdgingDesign edgingOf(Look::Board board)
{
    using enum Look::Board;
    switch (board) {
    case Plank:
        return mahoganyRail;
    case Carved:
        return kenteStrip;
    case Boat:
        return plaitedRim;
    case Slots:
        return twistedCords;
    case Inlaid:
        return overcastSelvedge;
    case Block:
        return printedHem;
    case Folding:
    case Chalk:
    case Earth:
    case Sand:
        break;
    }
    return nullptr;
}

} // namespace

void paintEdging(const Canvas& canvas, Look::Board board)
{
    const EdgingDesign design = edgingOf(board);
    if (design == nullptr) {
        return;
    }
    const int last = canvas.image.width() - 1;
    const int width = std::min(static_cast<int>(tableBorder * canvas.scale), canvas.image.width() / 2);
    const qreal pixel = static_cast<qreal>(tableBorder) / std::max(1, width);
    const qreal fuzz = board == Look::Board::Plank ? 0.025 : 0.11;
    const qreal bleach = canvas.light ? 0.24 : 0;
    Dice dice(1);
    for (int y = 0; y < canvas.image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(canvas.image.scanLine(y));
        const qreal below = (static_cast<qreal>(y) / canvas.image.height()) - 0.42;
        const qreal lamp = canvas.light ? 1.2 - (0.3 * below * below) : 0.86 - (1.05 * below * below);
        const qreal pick = dice.between(-fuzz, fuzz);
        for (int x = 0; x < width; ++x) {
            const qreal in = (x + 0.5) * pixel;
            // The edging is rounded, and ends in a line of shadow.
            const qreal round = (in - 6) / 6;
            const qreal shade = lamp * (1 - (0.25 * round * round)) * (1 + pick + dice.between(-fuzz, fuzz)) *
                                (1 - ((0.6 - bleach) * ramp(10.4, 11.6, in)));
            const QRgb first = design(in - (pixel / 4), (y + 0.25) * pixel).rgb();
            const QRgb second = design(in + (pixel / 4), (y + 0.75) * pixel).rgb();
            const auto lit = [&](int sum) {
                return std::min(255, qRound(shade * ((sum / 2.0 * (1 - bleach)) + (240 * bleach))));
            };
            line[x] = qRgb(lit(qRed(first) + qRed(second)), lit(qGreen(first) + qGreen(second)),
                           lit(qBlue(first) + qBlue(second)));
            line[last - x] = line[x];
        }
    }
}

} // namespace sowstone::table
