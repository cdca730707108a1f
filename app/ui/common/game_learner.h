#pragma once

#include "app/settings/settings.h"
#include "app/support/background_task.h"
#include "engine/training/learn.h"

#include <QSet>
#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// Has the computer learn rules that are new to it, one game at a time and on one core. Nothing waits for it.
class GameLearner : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Read App.learner")
    /// Those that it is learning; empty when it is not.
    Q_PROPERTY(QString rules READ rules NOTIFY changed)
    Q_PROPERTY(int percent READ percent NOTIFY changed)

public:
    GameLearner(Settings& settings, QObject* parent);

    [[nodiscard]] QString rules() const { return m_rules; }
    [[nodiscard]] int percent() const { return m_percent; }
    void setOptions(LearnOptions options) { m_options = std::move(options); }

    /// Learns these rules if they need it, unless the settings say no or it has been tried or stopped in this
    /// run.
    Q_INVOKABLE void need(const QString& rules);
    /// The same at the player's own wish, which needs no leave.
    Q_INVOKABLE void learn(const QString& rules);
    /// The stages that are done are kept.
    Q_INVOKABLE void stop();

signals:
    void changed();
    /// Levels have ratings that they lacked.
    void learned();
    void failed(const QString& sentence);

private:
    void finish();

    Settings& m_settings;
    LearnOptions m_options;
    QString m_rules;
    int m_percent = 0;
    QSet<QString> m_tried;
    BackgroundTask m_task;
};

} // namespace sowstone
