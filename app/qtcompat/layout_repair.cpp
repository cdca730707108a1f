#include "app/qtcompat/layout_repair.h"

#include <QLibraryInfo>
#include <QVersionNumber>

#include <algorithm>

namespace sowstone {
namespace {

bool isMended()
{
    static const bool mended = QLibraryInfo::version() >= QVersionNumber(6, 8);
    return mended;
}

/// The inner ones first, since the outer ones resize them.
void updateLayoutsIn(QQuickItem* item)
{
    std::ranges::for_each(item->childItems(), updateLayoutsIn);
    if (item->inherits("QQuickLayout")) {
        item->ensurePolished();
    }
}

} // namespace

void LayoutRepair::watch(QQuickWindow* window)
{
    if (!isMended()) {
        window->installEventFilter(this);
    }
}

bool LayoutRepair::eventFilter(QObject* window, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        updateLayoutsIn(qobject_cast<QQuickWindow*>(window)->contentItem());
    }
    return false;
}

void LayoutRepair::around(QQuickItem* item)
{
    if (isMended()) {
        return;
    }
    for (QQuickItem* above = item; above != nullptr; above = above->parentItem()) {
        if (!above->inherits("QQuickLayout")) {
            continue;
        }
        // An inner layout that has missed its turn ignores every change until it has had one.
        above->polish();
        if (m_layouts.isEmpty()) {
            QMetaObject::invokeMethod(this, &LayoutRepair::refresh, Qt::QueuedConnection);
        }
        if (!m_layouts.contains(above)) {
            m_layouts << above;
        }
    }
}

void LayoutRepair::refresh()
{
    // A child that comes and goes makes a layout forget the sizes that it has kept.
    for (const QPointer<QQuickItem>& layout : std::exchange(m_layouts, {})) {
        if (layout) {
            QQuickItem visitor;
            visitor.setParentItem(layout);
            visitor.setParentItem(nullptr);
        }
    }
}

} // namespace sowstone
