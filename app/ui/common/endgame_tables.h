#pragma once

#include "app/storage/settings.h"
#include "app/support/background_task.h"

#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// Builds the solver's endgame tables in the background when they are first needed. Nothing waits for them.
class EndgameTables : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Read App.tables")
    Q_PROPERTY(bool building READ isBuilding NOTIFY changed)
    Q_PROPERTY(int percent READ percent NOTIFY changed)
    /// What they take on disk, such as "225 MB"; empty if there are none.
    Q_PROPERTY(QString size READ size NOTIFY changed)

public:
    EndgameTables(const Settings& settings, QObject* parent);

    [[nodiscard]] bool isBuilding() const { return !m_building.isEmpty(); }
    [[nodiscard]] int percent() const { return m_percent; }
    [[nodiscard]] static QString size();

    /// Starts on the tables for these rules, if they have any, they are not ready, and the settings allow it.
    Q_INVOKABLE void need(const QString& rules);
    Q_INVOKABLE void remove();

signals:
    void changed();
    void failed(const QString& sentence);

private:
    void finish(const QString& trouble);

    const Settings& m_settings;
    QString m_building; // the rules
    int m_percent = 0;
    bool m_troubled = false; // a build has failed, and would only fail again
    BackgroundTask m_task;
};

} // namespace sowstone
