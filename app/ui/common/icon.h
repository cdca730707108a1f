#pragma once

#include <QQuickPaintedItem>

namespace sowstone {

/// One of qml/images/icons in any colour. Tinting by shader would vanish under the software renderer.
class Icon : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)

public:
    explicit Icon(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QString m_name;
    QColor m_color;
};

} // namespace sowstone
