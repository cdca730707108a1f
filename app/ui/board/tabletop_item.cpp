#include "app/ui/board/tabletop_item.h"

#include "app/support/follow.h"

namespace sowstone {

Tabletop::Tabletop(QQuickItem* parent) : ImageItem(parent)
{
    // While the window's edge is dragged, the old picture is stretched.
    m_resized.setSingleShot(true);
    m_resized.setInterval(120);
    connect(&m_resized, &QTimer::timeout, this, &Tabletop::startPainting);
    connect(this, &Tabletop::resized, this, [this] { m_resized.start(); });
    connect(this, &Tabletop::grainChanged, this, [this] { m_resized.start(); });
}

void Tabletop::setSetting(TableSetting* setting)
{
    follow(m_setting, setting, this);
    if (m_setting) {
        connect(m_setting, &TableSetting::changed, this, &Tabletop::paintAnew);
    }
    paintAnew();
    emit settingChanged();
}

void Tabletop::paintAnew()
{
    take({});
    startPainting();
}

void Tabletop::startPainting()
{
    m_resized.stop();
    if (!m_setting || size().isEmpty()) {
        m_task.cancel();
        return;
    }
    const qreal ratio = pixelRatio();
    m_task.start([this, pixels = (size() * ratio).toSize(), grain = m_grain * ratio, board = m_setting->board(),
                  light = m_setting->isLight()](const std::stop_token& stop, const auto& post) {
        if (!stop.stop_requested()) {
            post([this, picture = paintTabletop(pixels, grain, board, light)] { take(picture); });
        }
    });
}

void Tabletop::take(const QImage& picture)
{
    m_picture = picture;
    redraw();
    emit paintedChanged();
}

} // namespace sowstone
