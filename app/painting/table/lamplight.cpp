#include "app/painting/table/lamplight.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sowstone::table {
namespace {

struct LinearColour {
    float red;
    float green;
    float blue;
};

/// Takes colours to linear light and back, and keeps them within the luminance that text needs.
class Exposure {
public:
    explicit Exposure(bool light) : m_light(light)
    {
        for (std::size_t code = 0; code < m_linear.size(); ++code) {
            const double value = static_cast<double>(code) / 255;
            m_linear[code] =
                static_cast<float>(value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4));
        }
        // Rounded away from the limit, so that rounding cannot cross it.
        for (std::size_t step = 0; step < m_codes.size(); ++step) {
            const float value = static_cast<float>(light ? step + 1 : step) / steps;
            const std::ptrdiff_t above = std::ranges::upper_bound(m_linear, value) - m_linear.begin();
            m_codes[step] = static_cast<std::uint8_t>(std::min<std::ptrdiff_t>(light ? above : above - 1, 255));
        }
    }

    [[nodiscard]] LinearColour decode(QRgb colour) const
    {
        return {m_linear[(colour >> 16U) & 255U], m_linear[(colour >> 8U) & 255U], m_linear[colour & 255U]};
    }

    [[nodiscard]] QRgb encode(LinearColour colour) const
    {
        const float red = std::min(colour.red, 1.0F);
        const float green = std::min(colour.green, 1.0F);
        const float blue = std::min(colour.blue, 1.0F);
        const float luminance = (0.2126F * red) + (0.7152F * green) + (0.0722F * blue);
        // A light picture is moved towards white, and a dark one towards black.
        const float kept = m_light ? share(1 - luminance, 0.335F, 0.379F) : share(luminance, 0.048F, 0.0599F);
        const float lift = m_light ? 1 - kept : 0;
        const auto code = [&](float value) {
            return m_codes[static_cast<std::size_t>(
                std::max(0, static_cast<int>((lift + (value * kept)) * steps)))];
        };
        return qRgb(code(red), code(green), code(blue));
    }

private:
    static constexpr int steps = 8192;

    /// What to multiply `value` by so that, past the knee, it nears the limit and never reaches it. Cutting it
    /// off would flatten the texture.
    static float share(float value, float knee, float limit)
    {
        if (value <= knee) {
            return 1;
        }
        const float room = limit - knee;
        const float over = value - knee + room;
        return ((limit * over) - (room * room)) / (over * value);
    }

    bool m_light;
    std::array<float, 256> m_linear{};
    std::array<std::uint8_t, steps + 1> m_codes{};
};

struct LampPool {
    Field brightness;
    Field figure;
};

/// The same step in linear light shows far more on a pale ground.
float shadeDepth(const Canvas& canvas)
{
    return canvas.light ? 0.29F : 1.15F;
}

LampPool lampPool(const Canvas& canvas, const Material& material)
{
    LampPool pool{canvas.coarseField(), canvas.coarseField()};
    const QSizeF size = canvas.size() / coarseStep;
    const qreal dimmest = canvas.light ? 0.91 : 0.32;
    const qreal brightest = canvas.light ? 1.075 : 1.45;
    for (int y = 0; y < pool.figure.height(); ++y) {
        const qreal down = y / size.height();
        const qreal below = (down - 0.42) * 1.7;
        const qreal aboveText = 1 - (0.84 * ramp(0.6, 0.84, down));
        for (int x = 0; x < pool.figure.width(); ++x) {
            const qreal across = (2 * x / size.width()) - 1;
            const qreal spread = 1 + (0.42 * ((across * across) + (below * below)));
            const qreal lit = std::max(0.0, (1.14 / (spread * spread)) - 0.14);
            const qreal uneven = 1 + (shadeDepth(canvas) * material.unevenness.row(y)[x]);
            pool.brightness.row(y)[x] = static_cast<float>((dimmest + ((brightest - dimmest) * lit)) * uneven);
            const qreal outwards = ramp(0.12, 0.95, (across * across) + (0.6 * below * below));
            pool.figure.row(y)[x] =
                static_cast<float>(material.leastFigure + ((1 - material.leastFigure) * outwards * aboveText));
        }
    }
    return pool;
}

/// A tile that says how many pixels further on each pixel takes its colour from. It is never negative, so
/// that only rows which are still flat are read.
Field frayTile(const Canvas& canvas, const Material& material, int seed)
{
    const int side = material.fray > 0 ? qRound(150 * canvas.scale) : 1;
    const auto reach = static_cast<float>(material.fray * canvas.scale);
    const qreal blot = material.frayBlot * canvas.scale;
    Field tile({side, side});
    tile.addNoise({blot, blot}, 0.55F, seed);
    tile.addNoise({canvas.scale, canvas.scale}, 0.45F, seed + 1);
    for (float& value : tile.values()) {
        value = std::max(0.0F, reach * (1 + value));
    }
    return tile;
}

} // namespace

void shineLamp(const Canvas& canvas, const Material& material)
{
    const Exposure exposure(canvas.light);
    const LampPool pool = lampPool(canvas, material);
    const Field frayAcross = frayTile(canvas, material, 1);
    const Field frayDown = frayTile(canvas, material, 3);
    const LinearColour ground = exposure.decode(canvas.dyes.ground.rgb());
    const float depth = shadeDepth(canvas);
    // The lamp is warm, and its shadows are cool.
    const float warmth = canvas.light ? 0.14F : 0.08F;
    const int width = canvas.image.width();
    const int height = canvas.image.height();
    auto* pixels = reinterpret_cast<QRgb*>(canvas.image.bits());
    Field rows({width, 2});
    const std::span brightness = rows.values().first(static_cast<std::size_t>(width));
    const std::span figure = rows.values().last(static_cast<std::size_t>(width));
    std::vector<QRgb> flat(figure.size());

    for (int y = 0; y < height; ++y) {
        const float* across = frayAcross.row(y % frayAcross.height());
        const float* down = frayDown.row(y % frayDown.height());
        for (int x = 0, inTile = 0; x < width; ++x) {
            const int fromX = std::min(x + static_cast<int>(across[inTile]), width - 1);
            const int fromY = std::min(y + static_cast<int>(down[inTile]), height - 1);
            flat[static_cast<std::size_t>(x)] = pixels[(fromY * width) + fromX];
            inTile = inTile + 1 < frayAcross.width() ? inTile + 1 : 0;
        }
        pool.brightness.enlargeRow(y, coarseStep * canvas.scale, brightness);
        pool.figure.enlargeRow(y, coarseStep * canvas.scale, figure);
        const float* grain = material.grain.row(y % material.grain.height());
        QRgb* line = pixels + (y * width);
        int inTile = 0;
        for (std::size_t x = 0; x < flat.size(); ++x) {
            const LinearColour dye = exposure.decode(flat[x]);
            const float gain = brightness[x] * std::max(0.15F, 1 + (depth * grain[inTile]));
            const float warm = warmth * (brightness[x] - 1);
            const auto lit = [&](float plain, float dyed) {
                return (plain + ((dyed - plain) * figure[x])) * gain;
            };
            line[x] = exposure.encode({lit(ground.red, dye.red) * (1 + warm), lit(ground.green, dye.green),
                                       lit(ground.blue, dye.blue) * (1 - warm)});
            inTile = inTile + 1 < material.grain.width() ? inTile + 1 : 0;
        }
    }
}

} // namespace sowstone::table
