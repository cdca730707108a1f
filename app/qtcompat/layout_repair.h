#pragma once

#include <QPointer>
#include <QQuickItem>

namespace sowstone {

/// In Qt 6.4, nested layouts can miss a change for good if an item changes its height while being laid out, as
/// wrapped text does. Such an item reports here, and the layouts around it are made to look again.
class LayoutRepair : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// It does nothing from Qt 6.8 on.
    Q_INVOKABLE void around(QQuickItem* item);

private:
    void refresh();

    QList<QPointer<QQuickItem>> m_layouts;
};

} // namespace sowstone
