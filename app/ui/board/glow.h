#pragma once

#include "app/ui/board/image_item.h"

namespace sowstone {

/// Light on the rim of a hollow, which fades inwards and outwards. The item is `spread` larger than the hollow
/// on every side.
class Glow : public sowstone::ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)
    /// Of the hollow's corners. Both are in pixels.
    Q_PROPERTY(qreal rounding MEMBER m_rounding NOTIFY changed)
    Q_PROPERTY(qreal spread MEMBER m_spread NOTIFY changed)

public:
    explicit Glow(QQuickItem* parent = nullptr);

signals:
    void changed();

private:
    [[nodiscard]] QImage picture() override;

    QColor m_color;
    qreal m_rounding = 0;
    qreal m_spread = 1;
};

} // namespace sowstone
