#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QQuickWindow>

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
    /// Qt 6.4's layouts read an item that has left them and been deleted, if they are resized before the next
    /// frame. So the layouts of `window` are brought up to date before each resize.
    Q_INVOKABLE void watch(QQuickWindow* window);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    void refresh();

    QList<QPointer<QQuickItem>> m_layouts;
};

} // namespace sowstone
