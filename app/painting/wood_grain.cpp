#include "app/painting/wood_grain.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <vector>

namespace sowstone {
namespace {

/// Smooth noise from -1 to 1 along a line, with about one bump in each whole step.
class Noise {
public:
    explicit Noise(unsigned seed)
    {
        std::minstd_rand random(seed);
        for (float& knot : m_knots) {
            knot = (static_cast<float>(random() % 2001) / 1000) - 1;
        }
    }

    /// `at` must not be negative.
    float operator()(float at) const
    {
        const auto step = static_cast<std::size_t>(at);
        const float along = at - static_cast<float>(step);
        const float from = m_knots[step % knotCount];
        return from + ((m_knots[(step + 1) % knotCount] - from) * along * along * (3 - (2 * along)));
    }

private:
    static constexpr std::size_t knotCount = 512;
    std::array<float, knotCount> m_knots{};
};

/// The lightness of the fibres across the plank: broad bands, growth rings and fine lines.
std::vector<float> crossSection(int samples, float unit)
{
    const Noise noise(7);
    const float fineDetail = std::min(1.0F, unit / 120); // on a small board fine lines would only shimmer
    std::vector<float> lightness(samples);
    for (int i = 0; i < samples; ++i) {
        const float across = static_cast<float>(i) / unit;
        const float ring = noise((across * 17) + 100);
        lightness[i] = (0.045F * noise(across * 3.5F)) - (0.1F * ring * ring * ring * ring) +
                       (0.03F * fineDetail * noise((across * 58) + 200));
    }
    return lightness;
}

} // namespace

QImage woodGrain(QSize size, qreal unit, const QColor& top, const QColor& bottom)
{
    constexpr float oversampling = 4;
    constexpr float widestBend = 0.2F; // how far a fibre wanders across the plank, in units
    const auto pixels = static_cast<float>(unit);
    const float margin = (widestBend * pixels) + 1;
    const std::vector<float> fibres =
        crossSection(static_cast<int>((static_cast<float>(size.height()) + (2 * margin)) * oversampling),
                     pixels * oversampling);

    // The fibres follow one wandering line at the top edge and another at the bottom.
    const Noise wander(11);
    std::vector<float> upperBend(size.width());
    std::vector<float> lowerBend(size.width());
    for (int x = 0; x < size.width(); ++x) {
        const float along = static_cast<float>(x) / pixels;
        const auto bend = [&](float phase) {
            return widestBend * pixels *
                   ((0.88F * wander((along * 0.3F) + phase)) + (0.12F * wander((along * 1.1F) + phase)));
        };
        upperBend[x] = bend(40);
        lowerBend[x] = bend(93);
    }

    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        const float down = static_cast<float>(y) / static_cast<float>(size.height());
        const float red = 255 * std::lerp(top.redF(), bottom.redF(), down);
        const float green = 255 * std::lerp(top.greenF(), bottom.greenF(), down);
        const float blue = 255 * std::lerp(top.blueF(), bottom.blueF(), down);
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < size.width(); ++x) {
            const float across =
                static_cast<float>(y) + margin + upperBend[x] + ((lowerBend[x] - upperBend[x]) * down);
            const float light = fibres[static_cast<std::size_t>(across * oversampling)];
            // Dark fibres lose more blue than red, which keeps them warm.
            const auto channel = [light](float base, float depth) {
                return std::min(static_cast<int>(base * (1 + (light * depth))), 255);
            };
            line[x] = qRgb(channel(red, 1), channel(green, 1.25F), channel(blue, 1.5F));
        }
    }
    return image;
}

} // namespace sowstone
