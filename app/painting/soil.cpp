#include "app/painting/soil.h"

#include "app/painting/brushwork.h"

#include <QPainter>

#include <random>

namespace sowstone {
namespace {

/// Each pixel is black or white, with an opacity of up to `strength` of 255.
QImage soilNoise(QSize size, unsigned strength)
{
    std::minstd_rand random(strength);
    QImage noise(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < noise.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(noise.scanLine(y));
        for (int x = 0; x < noise.width(); ++x) {
            const auto alpha = static_cast<int>((random() >> 8U) % strength);
            const int grey = (random() >> 8U) % 2 == 0 ? alpha : 0;
            line[x] = qRgba(grey, grey, grey, alpha);
        }
    }
    return noise;
}

} // namespace

QImage soil(QSize size, qreal pixels, const QColor& light, const QColor& dark)
{
    QImage ground(size, QImage::Format_RGB32);
    QPainter painter(&ground);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(ground.rect(), brushwork::downwards(ground.rect(), {{0, light}, {1, dark}}));
    // Damp patches, clods, and grains.
    painter.drawImage(ground.rect(), soilNoise(size * (2 / pixels), 16));
    painter.drawImage(ground.rect(), soilNoise(size * (14 / pixels), 18));
    painter.fillRect(ground.rect(), soilNoise({128, 128}, 30));
    return ground;
}

} // namespace sowstone
