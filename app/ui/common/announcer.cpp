#include "app/ui/common/announcer.h"

#include <QAccessible>

namespace sowstone {

void Announcer::say(const QString& text)
{
    if (text.isEmpty()) {
        return;
    }
    m_text = text;
    emit said();
    if (!QAccessible::isActive()) {
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent announcement(this, text);
    QAccessible::updateAccessibility(&announcement);
#else
    // Orca listens for the first, and Windows' readers for the second.
    for (const QAccessible::Event kind : {QAccessible::ObjectShow, QAccessible::Alert}) {
        QAccessibleEvent event(this, kind);
        QAccessible::updateAccessibility(&event);
    }
#endif
}

} // namespace sowstone
