#include "app/painting/table/weaves.h"

#include "app/painting/table/grains.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

namespace sowstone::table {
namespace {

/// Dyed strips cross the plain ones in a lattice.
QRgb stripColour(const Canvas& canvas, int strip)
{
    const int place = cycled(strip, 12);
    if (place == 0 || place == 3) {
        return canvas.dyes.figure.rgb();
    }
    return (place < 3 ? canvas.dyes.second : canvas.dyes.ground).rgb();
}

/// The left half of the elibelinde, the woman with her hands on her hips.
constexpr std::array<std::string_view, 18> elibelinde{
    "        ", "       #", "      ##", "     ##o", "      ##", "       #", "   #####", "  ##  ##", " ##   ##",
    " ## #  #", "  ###  #", "      ##", "     ###", "    ###o", "   ###oo", "  ######", "  #  # #", "        "};

/// The yarn at a knot of the band, `in` from the edge of the rug.
const QColor& kilimBandYarn(const Dyes& dyes, int in, int row)
{
    if (in < 21) {
        const int column = 7 - std::abs(in - 12);
        const char mark = column < 0 ? ' '
                                     : elibelinde.at(static_cast<std::size_t>(row) % elibelinde.size())
                                           .at(static_cast<std::size_t>(column));
        if (mark == ' ') {
            return dyes.second;
        }
        return mark == '#' ? dyes.figure : dyes.ground;
    }
    // Wolves' teeth part the band from the field.
    const int tooth = in - 21 - std::abs((row % 6) - 3);
    if (tooth < 0) {
        return dyes.second;
    }
    return tooth < 2 ? dyes.figure : dyes.ground;
}

/// Stepped diamonds within one another, the outermost with a comb's teeth.
const QColor& kilimFieldYarn(const Dyes& dyes, int column, int row)
{
    constexpr int half = 18;
    int across = std::abs(cycled(column, 2 * half) - half);
    int down = std::abs(cycled(row, 2 * half) - half);
    const bool between = across + down > half;
    if (between) {
        across = half - across;
        down = half - down;
    }
    const int ring = across + down;
    if (ring < 2 || ring == 7 || ring == 12 || ring == 13 || (ring > 13 && ring < 16 && down % 2 == 0)) {
        return between ? dyes.second : dyes.figure;
    }
    if (ring > 3 && ring < 10) {
        return between ? dyes.figure : dyes.second;
    }
    return dyes.ground;
}

} // namespace

Material paintPandanMat(const Canvas& canvas)
{
    const int pitch = std::max(6, qRound(13 * canvas.scale));
    const int above = (canvas.image.height() / pitch) + 1;
    const int count = (canvas.image.width() / pitch) + above + 2;
    // A pixel for each crossing of two strips, which is then turned and enlarged.
    QImage crossings(count, count, QImage::Format_RGB32);
    const int middle = canvas.image.width() / (2 * pitch);
    std::vector<std::array<QRgb, 2>> strips;
    strips.reserve(static_cast<std::size_t>(count));
    for (int strip = 0; strip < count; ++strip) {
        strips.push_back(
            {stripColour(canvas, strip - middle + 2), stripColour(canvas, strip - above - middle + 902)});
    }
    for (int falling = 0; falling < count; ++falling) {
        for (int rising = 0; rising < count; ++rising) {
            const bool rises = risingStripShows(rising, falling - above);
            crossings.setPixel(rising, falling,
                               strips[static_cast<std::size_t>(rises ? rising : falling)][rises ? 0 : 1]);
        }
    }
    QPainter painter(&canvas.image);
    const qreal half = pitch / 2.0;
    painter.setTransform(QTransform(half, half, half, -half, -above * half, (above * half) + 0.5));
    painter.drawImage(0, 0, crossings);

    Field wear = canvas.coarseField();
    wear.addClouds(60, 4, 0.07F, 0.8F, 1);
    return {.grain = plaitGrain(pitch), .unevenness = wear, .leastFigure = 0.03};
}

Material paintKilim(const Canvas& canvas)
{
    const QSize bead = QSize(1, 1) * std::max(3, qRound(4 * canvas.scale));
    QImage knots((canvas.image.width() / bead.width()) + 1, (canvas.image.height() / bead.height()) + 1,
                 QImage::Format_RGB32);
    for (int row = 0; row < knots.height(); ++row) {
        auto* line = reinterpret_cast<QRgb*>(knots.scanLine(row));
        for (int column = 0; column < knots.width(); ++column) {
            const int in = std::min(column, std::abs(knots.width() - 2 - column));
            line[column] = (in < 27 ? kilimBandYarn(canvas.dyes, in, row)
                                    : kilimFieldYarn(canvas.dyes, column - (knots.width() / 2), row))
                               .rgb();
        }
    }
    QPainter painter(&canvas.image);
    painter.scale(bead.width(), bead.height());
    painter.drawImage(0, 0, knots);

    // Abrash: the bands that show where the weaver took up a new lot of wool.
    Field abrash = canvas.coarseField();
    abrash.addNoise({170, 9}, 0.09F, 1);
    abrash.addNoise({70, 1.5}, 0.06F, 2);
    abrash.addClouds(40, 6, 0.06F, 0.8F, 3);
    return {
        .grain = tapestryGrain(bead), .unevenness = abrash, .fray = 0.9, .frayBlot = 14, .leastFigure = 0.04};
}

} // namespace sowstone::table
