#pragma once

#include <QQuickItem>

namespace sowstone {

/// An item that is one picture, made anew only when it asks. It stands in for QQuickPaintedItem where pictures
/// are large or alike, since the software renderer keeps two copies of each of those and shares none.
class ImageItem : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit ImageItem(QQuickItem* parent);

protected:
    /// Has `picture` called before the next frame. Until then, the last one is stretched to the item's size.
    void redraw();
    /// It may be called on the render thread, while the GUI thread waits. A null one shows nothing.
    [[nodiscard]] virtual QImage picture() = 0;
    /// The device's pixels in one of the item's.
    [[nodiscard]] qreal pixelRatio() const;

    void itemChange(ItemChange change, const ItemChangeData& value) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

signals:
    /// Its size in the device's pixels has changed.
    void resized();

private:
    bool m_outdated = true;
};

} // namespace sowstone
