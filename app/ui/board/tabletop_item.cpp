#include "app/ui/board/tabletop_item.h"

#include "app/painting/board_layout.h"
#include "app/support/follow.h"
#include "engine/rules/house_rules.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace sowstone {

void TableSetting::setRules(const QString& rules)
{
    if (std::exchange(m_rules, rules) == rules) {
        return;
    }
    if (const auto parsed = parseRules(rules.toStdString())) {
        const Look::Board board = BoardLayout(parsed->shape(), parsed->mechanisms().look).board();
        if (std::exchange(m_board, board) != board) {
            emit changed();
        }
    }
    emit rulesChanged();
}

Tabletop::Tabletop(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    // While the window's edge is dragged, the old picture is stretched.
    m_resized.setSingleShot(true);
    m_resized.setInterval(120);
    connect(&m_resized, &QTimer::timeout, this, &Tabletop::startPainting);
    for (const auto changed : {&QQuickItem::widthChanged, &QQuickItem::heightChanged}) {
        connect(this, changed, this, [this] {
            update();
            m_resized.start();
        });
    }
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
    if (!m_setting || window() == nullptr || size().isEmpty()) {
        m_task.cancel();
        return;
    }
    const qreal ratio = window()->effectiveDevicePixelRatio();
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
    m_pictureIsNew = true;
    update();
    emit paintedChanged();
}

QSGNode* Tabletop::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    std::unique_ptr<QSGImageNode> node(dynamic_cast<QSGImageNode*>(old));
    if (m_picture.isNull()) {
        return nullptr;
    }
    if (std::exchange(m_pictureIsNew, false) || !node) {
        node.reset(window()->createImageNode());
        node->setTexture(window()->createTextureFromImage(m_picture, QQuickWindow::TextureIsOpaque));
        node->setOwnsTexture(true);
        node->setSourceRect(m_picture.rect());
    }
    node->setRect(boundingRect());
    return node.release();
}

} // namespace sowstone
