#pragma once

#include <QQuickTextDocument>
#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// What a text editor holds. In Qt 6.4 and 6.8 its own `text` turns every no-break space into a plain one.
class TypedText : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    [[nodiscard]] Q_INVOKABLE static QString of(QQuickTextDocument* document);
};

} // namespace sowstone
