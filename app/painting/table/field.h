#pragma once

#include <QPointF>
#include <QSize>

#include <cstdint>
#include <span>
#include <vector>

namespace sowstone::table {

/// Chance that falls the same way with every standard library.
class Dice {
public:
    explicit Dice(int seed) : m_state(static_cast<std::uint32_t>(seed) * 0x85ebca6bU) {}

    /// From -1 to 1.
    float roll()
    {
        m_state += 0x9e3779b9U;
        std::uint32_t bits = (m_state ^ (m_state >> 16U)) * 0x7feb352dU;
        bits = (bits ^ (bits >> 15U)) * 0x846ca68bU;
        return (static_cast<float>(bits >> 8U) / 0x800000) - 1;
    }
    qreal between(qreal least, qreal most) { return least + ((most - least) * (roll() + 1) / 2); }
    QPointF within(QSizeF size) { return {between(0, size.width()), between(0, size.height())}; }

private:
    std::uint32_t m_state;
};

/// A grid of heights or of shades around 0. Its opposite edges meet, so that it can be a tile.
class Field {
public:
    explicit Field(QSize size);

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] int width() const { return m_size.width(); }
    [[nodiscard]] int height() const { return m_size.height(); }
    [[nodiscard]] float* row(int y) { return m_values.data() + (y * width()); }
    [[nodiscard]] const float* row(int y) const { return m_values.data() + (y * width()); }
    [[nodiscard]] std::span<float> values() { return m_values; }
    [[nodiscard]] float& wrapped(int x, int y);

    /// Smooth noise, whose blots are about the size of `blot`.
    void addNoise(QSizeF blot, float strength, int seed);
    /// Noise of every size from `largest` to `smallest`, each size `decay` times as strong as the last.
    void addClouds(qreal largest, qreal smallest, float strength, float decay, int seed);
    /// Turns heights into the shades that light from the top gives them.
    void emboss(float strength);
    /// Moves the average to 0.
    void level();
    /// Fills `line` with row `y` of the field as it is when enlarged `zoom` times.
    void enlargeRow(int y, qreal zoom, std::span<float> line) const;

private:
    QSize m_size;
    std::vector<float> m_values;
};

/// Rises smoothly from 0 at `from` to 1 at `to`.
[[nodiscard]] qreal ramp(qreal from, qreal to, qreal value);

/// A remainder that is never negative.
[[nodiscard]] inline int cycled(int value, int period)
{
    const int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

} // namespace sowstone::table
