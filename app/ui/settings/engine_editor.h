#pragma once

#include "app/settings/settings.h"

#include <QPointer>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// Adds outside engines to the settings, and removes them. It runs nothing.
class EngineEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Settings* settings MEMBER m_settings NOTIFY settingsChanged REQUIRED)

public:
    using QObject::QObject;

    /// Why this engine cannot be added; empty if it can. Without a name it is called after its program.
    [[nodiscard]] Q_INVOKABLE QString problem(const QString& name, const QString& command) const;
    Q_INVOKABLE void add(const QString& name, const QString& command);
    Q_INVOKABLE void remove(const QString& name);
    /// The command that starts a program file.
    [[nodiscard]] Q_INVOKABLE static QString commandFor(const QUrl& program);

signals:
    void settingsChanged();

private:
    QPointer<Settings> m_settings;
};

} // namespace sowstone
