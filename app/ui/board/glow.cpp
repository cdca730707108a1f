#include "app/ui/board/glow.h"

#include <QPainter>

#include <cmath>

namespace sowstone {

Glow::Glow(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    connect(this, &Glow::changed, this, [this] { update(); });
}

void Glow::paint(QPainter* painter)
{
    const qreal pixels = painter->deviceTransform().m11();
    QImage light((size() * pixels).toSize(), QImage::Format_ARGB32);
    const qreal spread = std::max(m_spread * pixels, 1.0);
    const qreal rounding = m_rounding * pixels;
    const QPointF half(light.width() / 2.0, light.height() / 2.0);
    const QPointF core = half - QPointF(spread + rounding, spread + rounding);
    for (int y = 0; y < light.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(light.scanLine(y));
        const qreal down = std::abs(y + 0.5 - half.y()) - core.y();
        for (int x = 0; x < light.width(); ++x) {
            const qreal across = std::abs(x + 0.5 - half.x()) - core.x();
            const qreal beyondRim = (std::hypot(std::max(across, 0.0), std::max(down, 0.0)) +
                                     std::min(std::max(across, down), 0.0) - rounding) /
                                    spread;
            const qreal outside = std::max(0.0, 1 - beyondRim);
            const qreal strength =
                beyondRim > 0 ? 0.9 * outside * std::sqrt(outside) : 0.9 * std::exp(1.7 * beyondRim);
            line[x] = qRgba(m_color.red(), m_color.green(), m_color.blue(),
                            static_cast<int>(strength * m_color.alpha()));
        }
    }
    painter->drawImage(boundingRect(), light);
}

} // namespace sowstone
