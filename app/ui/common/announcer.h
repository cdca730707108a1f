#pragma once

#include <QQuickItem>

namespace sowstone {

/// Has a screen reader say something, and leaves the focus where it is. Qt before 6.8 has no event for that, so
/// there the item must be a notification named `text`, which is reported as having just appeared.
class Announcer : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    /// What was said last.
    Q_PROPERTY(QString text READ text NOTIFY said)

public:
    using QQuickItem::QQuickItem;

    [[nodiscard]] QString text() const { return m_text; }
    Q_INVOKABLE void say(const QString& text);

signals:
    void said();

private:
    QString m_text;
};

} // namespace sowstone
