#pragma once

#include "app/settings/settings.h"
#include "app/ui/common/choice_entry.h"

#include <QPointer>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// Adds outside engines to the settings, allows those from a backup, and removes them. It runs nothing.
class EngineEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Settings* settings READ settings WRITE setSettings NOTIFY settingsChanged REQUIRED)
    /// The engines that are off until they are allowed. Each value is a whole command, to be shown.
    Q_PROPERTY(sowstone::TypedList* held READ held CONSTANT)

public:
    using QObject::QObject;

    [[nodiscard]] Settings* settings() const { return m_settings; }
    void setSettings(Settings* settings);
    [[nodiscard]] TypedList* held() { return &m_held; }

    /// Why this engine cannot be added; empty if it can. Without a name it is called after its program.
    [[nodiscard]] Q_INVOKABLE QString problem(const QString& name, const QString& command) const;
    Q_INVOKABLE void add(const QString& name, const QString& command);
    Q_INVOKABLE void remove(const QString& name, const QString& command);
    /// Returns why it cannot be allowed; empty if it has been.
    Q_INVOKABLE QString allowHeld(int row);
    Q_INVOKABLE void removeHeld(int row);
    /// The command that starts a program file.
    [[nodiscard]] Q_INVOKABLE static QString commandFor(const QUrl& program);

signals:
    void settingsChanged();

private:
    void listHeld();

    QPointer<Settings> m_settings;
    QList<Player> m_heldEngines; // as shown, so that no other command can be allowed in a row's place
    ListOf<ChoiceEntry> m_held{this};
};

} // namespace sowstone
