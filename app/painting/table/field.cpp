#include "app/painting/table/field.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sowstone::table {

Field::Field(QSize size)
    : m_size(size.expandedTo({1, 1})), m_values(static_cast<std::size_t>(width() * height()))
{
}

float& Field::wrapped(int x, int y)
{
    return row(cycled(y, height()))[cycled(x, width())];
}

void Field::addNoise(QSizeF blot, float strength, int seed)
{
    const int columns = std::clamp(qRound(width() / blot.width()), 1, width());
    const int rows = std::clamp(qRound(height() / blot.height()), 1, height());
    Dice dice(seed);
    Field knots({columns + 1, rows});
    std::ranges::generate(knots.values(), [&] { return strength * dice.roll(); });

    // Each row of knots starts somewhere else, or the noise would show its grid.
    Field eased({width(), 1});
    for (int x = 0; x < width(); ++x) {
        eased.row(0)[x] = static_cast<float>(ramp(0, width(), x * columns % width()));
    }
    Field lines({width(), rows});
    for (int y = 0; y < rows; ++y) {
        float* knot = knots.row(y);
        knot[columns] = knot[0];
        float* line = lines.row(y);
        for (int x = 0, passed = 0; x < width(); ++x, passed += columns) {
            if (passed >= width()) {
                passed -= width();
                ++knot;
            }
            line[x] = knot[0] + ((knot[1] - knot[0]) * eased.row(0)[x]);
        }
        std::rotate(line, line + static_cast<int>(dice.between(0, width() - 1)), line + width());
    }
    for (int y = 0; y < height(); ++y) {
        const int above = y * rows / height();
        const float* upper = lines.row(above);
        const float* lower = lines.row((above + 1) % rows);
        const auto share = static_cast<float>(ramp(0, height(), y * rows % height()));
        float* line = row(y);
        for (int x = 0; x < width(); ++x) {
            line[x] += upper[x] + ((lower[x] - upper[x]) * share);
        }
    }
}

void Field::addClouds(qreal largest, qreal smallest, float strength, float decay, int seed)
{
    qreal blot = largest;
    while (blot >= smallest) {
        addNoise({blot, blot}, strength, seed++);
        strength *= decay;
        blot /= 2.13;
    }
}

void Field::emboss(float strength)
{
    const std::vector<float> first(row(0), row(0) + width());
    for (int y = 0; y < height(); ++y) {
        const float* below = y + 1 < height() ? row(y + 1) : first.data();
        float* line = row(y);
        for (int x = 0; x < width(); ++x) {
            line[x] = strength * (below[x + 1 < width() ? x + 1 : 0] - line[x]);
        }
    }
}

void Field::level()
{
    const auto mean =
        static_cast<float>(std::accumulate(m_values.begin(), m_values.end(), 0.0) / (width() * height()));
    for (float& value : m_values) {
        value -= mean;
    }
}

void Field::enlargeRow(int y, qreal zoom, std::span<float> line) const
{
    const int above = std::min(static_cast<int>(y / zoom), height() - 1);
    const float* upper = row(above);
    const float* lower = row(std::min(above + 1, height() - 1));
    const auto share = static_cast<float>((y / zoom) - above);
    const auto between = [&](int column) {
        const int x = std::min(column, width() - 1);
        return upper[x] + ((lower[x] - upper[x]) * share);
    };
    std::size_t x = 0;
    for (int column = 0; x < line.size(); ++column) {
        const auto slope = static_cast<float>((between(column + 1) - between(column)) / zoom);
        auto value = static_cast<float>(between(column) + (slope * (static_cast<qreal>(x) - (column * zoom))));
        const std::size_t end = std::min(line.size(), static_cast<std::size_t>((column + 1) * zoom) + 1);
        for (; x < end; ++x) {
            line[x] = value;
            value += slope;
        }
    }
}

qreal ramp(qreal from, qreal to, qreal value)
{
    const qreal share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - (2 * share));
}

} // namespace sowstone::table
