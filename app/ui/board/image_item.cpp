#include "app/ui/board/image_item.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace sowstone {

ImageItem::ImageItem(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &QQuickItem::widthChanged, this, &ImageItem::resized);
    connect(this, &QQuickItem::heightChanged, this, &ImageItem::resized);
    connect(this, &ImageItem::resized, this, &QQuickItem::update);
}

void ImageItem::redraw()
{
    m_outdated = true;
    update();
}

qreal ImageItem::pixelRatio() const
{
    return window() == nullptr ? 1 : window()->effectiveDevicePixelRatio();
}

void ImageItem::itemChange(ItemChange change, const ItemChangeData& value)
{
    QQuickItem::itemChange(change, value);
    if (change == ItemDevicePixelRatioHasChanged) {
        emit resized();
    }
}

QSGNode* ImageItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    std::unique_ptr<QSGImageNode> node(dynamic_cast<QSGImageNode*>(old));
    if (std::exchange(m_outdated, false) || !node) {
        node.reset();
        const QImage image = (size() * pixelRatio()).toSize().isEmpty() ? QImage() : picture();
        if (image.isNull()) {
            return nullptr;
        }
        node.reset(window()->createImageNode());
        node->setTexture(window()->createTextureFromImage(image));
        node->setOwnsTexture(true);
        node->setSourceRect(image.rect());
        node->setFiltering(QSGTexture::Linear);
    }
    node->setRect(boundingRect());
    return node.release();
}

} // namespace sowstone
