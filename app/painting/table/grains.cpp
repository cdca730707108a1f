#include "app/painting/table/grains.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace sowstone::table {
namespace {

Field squareTile(qreal side)
{
    return Field({qRound(side), qRound(side)});
}

/// Curling hairs, each a pixel wide.
void addHairs(Field& tile, int count, qreal length, float strength)
{
    Dice dice(count);
    for (int hair = 0; hair < count; ++hair) {
        QPointF point = dice.within(tile.size());
        const qreal angle = dice.between(0, 2 * M_PI);
        QPointF heading(std::cos(angle), std::sin(angle));
        const qreal curl = dice.between(-2, 2) / length;
        const float shade = strength * (dice.roll() + 0.25F);
        const int steps = qRound(length * dice.between(0.5, 1.4));
        for (int step = 0; step < steps; ++step) {
            const int x = qFloor(point.x());
            const int y = qFloor(point.y());
            const auto right = static_cast<float>(point.x() - x);
            const auto low = static_cast<float>(point.y() - y);
            tile.wrapped(x, y) += shade * (1 - right) * (1 - low);
            tile.wrapped(x + 1, y) += shade * right * (1 - low);
            tile.wrapped(x, y + 1) += shade * (1 - right) * low;
            tile.wrapped(x + 1, y + 1) += shade * right * low;
            point += heading;
            heading += curl * QPointF(-heading.y(), heading.x());
        }
    }
}

/// Raises small lumps, most of them far smaller than `largest`.
void addCrumbs(Field& heights, int count, qreal largest)
{
    Dice dice(count);
    for (int crumb = 0; crumb < count; ++crumb) {
        const QPoint centre = dice.within(heights.size()).toPoint();
        const qreal radius = largest * (0.25 + (0.75 * std::pow(dice.between(0, 1), 9)));
        const qreal skew = dice.between(-0.5, 0.5);
        const qreal rise = dice.between(-0.3, 0.6) * radius;
        const int reach = qCeil(1.5 * radius);
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const qreal along = x + (skew * y);
                const qreal inside = 1 - (((along * along) + (y * y)) / (radius * radius));
                if (inside > 0) {
                    heights.wrapped(centre.x() + x, centre.y() + y) +=
                        static_cast<float>(rise * std::min(inside, 0.7) * (1 + (0.25 * dice.roll())));
                }
            }
        }
    }
}

/// How far a round thread stands out at the middle of pixel `at`, from 0 to 1.
float threadBulge(int at, int pitch)
{
    const float across = ((static_cast<float>(at % pitch) + 0.7F) * 2 / static_cast<float>(pitch)) - 1;
    return std::max(0.0F, 1 - (across * across));
}

} // namespace

Field napGrain(qreal scale, qreal coarseness)
{
    Field tile = squareTile(280 * scale);
    tile.addClouds(5 * coarseness * scale, scale, static_cast<float>(0.16 * scale), 0.85F, 10);
    tile.emboss(0.7F);
    tile.addClouds(9 * scale, 0.8 * scale, 0.03F, 1.35F, 20);
    addHairs(tile, qRound(5000 * std::sqrt(scale) / coarseness), 7 * coarseness * scale,
             static_cast<float>(0.11 + (0.06 * coarseness)));
    tile.level();
    return tile;
}

Field cottonGrain(qreal scale)
{
    const int pitch = std::max(2, qRound(2.2 * scale));
    constexpr int threads = 160;
    Field warp({threads, threads});
    warp.addNoise({26, 1}, 0.17F, 1);
    warp.addNoise({4, 1}, 0.12F, 2);
    Field weft({threads, threads});
    weft.addNoise({30, 1}, 0.2F, 3);
    weft.addNoise({4, 1}, 0.12F, 4);
    Field tile = squareTile(threads * pitch);
    for (int y = 0; y < tile.height(); ++y) {
        const int row = y / pitch;
        const float down = threadBulge(y, pitch);
        for (int x = 0; x < tile.width(); ++x) {
            const int column = x / pitch;
            const float across = threadBulge(x, pitch);
            const float lengthwise = warp.row(column)[row];
            const float crosswise = weft.row(row)[column];
            tile.row(y)[x] = (row + column) % 2 == 0
                                 ? lengthwise + (0.4F * crosswise) + (0.42F * across) + (0.1F * down)
                                 : crosswise + (0.4F * lengthwise) + (0.42F * down) + (0.1F * across);
        }
    }
    tile.addNoise({1, 1}, 0.07F, 5);
    tile.level();
    return tile;
}

Field tapestryGrain(QSize bead)
{
    Field yarn({72, 96});
    yarn.addNoise({18, 1}, 0.13F, 1);
    yarn.addNoise({1, 1}, 0.12F, 2);
    Field tile({yarn.width() * bead.width(), yarn.height() * bead.height()});
    for (int y = 0; y < tile.height(); ++y) {
        for (int x = 0; x < tile.width(); ++x) {
            const int column = x / bead.width();
            const int staggered = (y + (column % 2 * bead.height() / 2)) % tile.height();
            const float bulge =
                threadBulge(x, bead.width()) * (0.45F + (0.55F * threadBulge(staggered, bead.height())));
            tile.row(y)[x] = yarn.row(staggered / bead.height())[column] + (0.55F * bulge);
        }
    }
    tile.addNoise({bead.width() / 2.0, 1}, 0.1F, 3);
    addHairs(tile, 900, 2.5 * bead.width(), 0.16F);
    tile.level();
    return tile;
}

bool risingStripShows(int rising, int falling)
{
    return cycled(rising + falling, 4) < 2;
}

Field plaitGrain(int pitch)
{
    constexpr int strips = 28;
    Field tile = squareTile(strips * pitch);
    const int side = tile.width();
    Field veins(tile.size());
    veins.addNoise({3.0 * pitch, pitch / 11.0}, 0.2F, 1);
    veins.addNoise({0.8 * pitch, pitch / 3.0}, 0.05F, 2);
    Field tones({strips, 2});
    tones.addNoise({1, 1}, 0.13F, 3);
    const auto length = static_cast<float>(pitch);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int rising = (x + y) % side;
            const int falling = (x - y + side) % side;
            const bool rises = risingStripShows(rising / pitch, falling / pitch);
            const int across = rises ? rising : falling;
            const int along = rises ? falling : rising;
            // A strip arches over two others, and dives into shadow at both ends.
            const float run =
                (static_cast<float>(((rising / pitch + falling / pitch) % 2 * pitch) + (along % pitch)) +
                 0.5F) /
                    length -
                1;
            const float edge = ((static_cast<float>(across % pitch) + 0.5F) * 2 / length) - 1;
            const float arch = (rises ? 0.09F : -0.09F) * run - (0.34F * run * run * run * run);
            const float gap = edge * edge * edge * edge;
            tile.row(y)[x] = veins.row(across)[along] + tones.row(rises ? 0 : 1)[across / pitch] + arch -
                             (0.7F * gap * gap) + (rises ? 0.04F - (0.05F * edge) : 0.05F * edge);
        }
    }
    tile.level();
    return tile;
}

Field mineralGrain(qreal scale, float roughness, int crumbs)
{
    Field tile = squareTile(370 * scale);
    tile.addClouds(22 * scale, 0.9 * scale, static_cast<float>(1.1 * scale) * roughness, 0.62F, 30);
    addCrumbs(tile, crumbs, 3.2 * scale);
    tile.emboss(0.45F);
    tile.addClouds(2.2 * scale, 0.8 * scale, 0.09F, 1.25F, 40);
    return tile;
}

Field polishedGrain(qreal scale)
{
    Field tile = squareTile(370 * scale);
    tile.addClouds(4 * scale, 0.8 * scale, 0.45F, 1, 50);
    for (float& value : tile.values()) {
        // Crystals stand out of an even ground.
        value *= 0.13F + (0.3F * value * std::max(value, 0.0F));
    }
    tile.addNoise({10 * scale, 7 * scale}, 0.05F, 60);
    tile.level();
    return tile;
}

Field sandGrain(qreal scale)
{
    Field tile = squareTile(230 * scale);
    const qreal speck = std::max(1.0, 0.6 * scale);
    tile.addNoise({speck, speck}, 1, 1);
    for (float& value : tile.values()) {
        // A few grains glint, and a few are black.
        value *= 0.13F + (0.2F * value * value * value * value);
    }
    tile.addNoise({2.2 * scale, 2.2 * scale}, 0.07F, 2);
    return tile;
}

} // namespace sowstone::table
