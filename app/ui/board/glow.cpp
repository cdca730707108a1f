#include "app/ui/board/glow.h"

#include <cmath>

namespace sowstone {
namespace {

/// In the device's pixels.
struct Halo {
    QSize size;
    qreal rounding = 0;
    qreal spread = 1;
    QColor colour;

    friend bool operator==(const Halo&, const Halo&) = default;
};

QImage paintHalo(const Halo& halo)
{
    QImage light(halo.size, QImage::Format_ARGB32_Premultiplied);
    const QPointF half(light.width() / 2.0, light.height() / 2.0);
    const QPointF core = half - ((halo.spread + halo.rounding) * QPointF(1, 1));
    const QRgb colour = halo.colour.rgb();
    for (int y = 0; y < light.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(light.scanLine(y));
        const qreal down = std::abs(y + 0.5 - half.y()) - core.y();
        for (int x = 0; x < light.width(); ++x) {
            const qreal across = std::abs(x + 0.5 - half.x()) - core.x();
            const qreal fromCore =
                std::hypot(std::max(across, 0.0), std::max(down, 0.0)) + std::min(std::max(across, down), 0.0);
            const qreal beyondRim = (fromCore - halo.rounding) / halo.spread;
            const qreal strength =
                beyondRim > 0 ? std::pow(std::max(0.0, 1 - beyondRim), 1.5) : std::exp(1.7 * beyondRim);
            line[x] = qPremultiply(
                qRgba(qRed(colour), qGreen(colour), qBlue(colour), static_cast<int>(230 * strength)));
        }
    }
    return light;
}

} // namespace

Glow::Glow(QQuickItem* parent) : ImageItem(parent)
{
    connect(this, &Glow::changed, this, &Glow::redraw);
    connect(this, &Glow::resized, this, &Glow::redraw);
}

QImage Glow::picture()
{
    // The pits of a board are alike, and share one picture.
    thread_local std::pair<Halo, QImage> last;
    const qreal ratio = pixelRatio();
    const Halo halo{(size() * ratio).toSize(), m_rounding * ratio, std::max(m_spread * ratio, 1.0), m_color};
    if (halo != last.first) {
        last = {halo, paintHalo(halo)};
    }
    return last.second;
}

} // namespace sowstone
