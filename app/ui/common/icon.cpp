#include "app/ui/common/icon.h"

#include <QImageReader>
#include <QPainter>

namespace sowstone {

Icon::Icon(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    connect(this, &Icon::changed, this, [this] { update(); });
}

void Icon::paint(QPainter* painter)
{
    if (m_name.isEmpty()) {
        return;
    }
    QImageReader reader(":/qt/qml/Sowstone/images/icons/" + m_name + ".svg", "svg");
    reader.setScaledSize(painter->deviceTransform().mapRect(boundingRect()).size().toSize());
    const QImage shape = reader.read();
    if (shape.isNull()) {
        qWarning("The icon %s cannot be read: %s", qPrintable(m_name), qPrintable(reader.errorString()));
        return;
    }
    painter->drawImage(boundingRect(), shape);
    painter->setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter->fillRect(boundingRect(), m_color);
}

} // namespace sowstone
