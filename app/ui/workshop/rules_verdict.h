#pragma once

#include "app/support/background_task.h"
#include "engine/search/survey.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// Tries rules out, and says whether their games end and whom they favour.
class RulesVerdict : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Read Workshop.verdict")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool warning READ isWarning NOTIFY changed)
    Q_PROPERTY(bool complete READ isComplete NOTIFY changed)

public:
    explicit RulesVerdict(QObject* parent);

    void judge(const Rules& rules);

    [[nodiscard]] QString text() const;
    [[nodiscard]] bool isWarning() const;
    [[nodiscard]] bool isComplete() const { return m_careful || (m_random && m_random->unfinished > 0); }

signals:
    void changed();

private:
    /// 1 for the first player, -1 for the second, and 0 if the games do not show either.
    [[nodiscard]] int favourite() const;

    std::optional<Mechanisms> m_judged;
    std::optional<Survey> m_random;
    std::optional<Survey> m_careful;
    QString m_failure;
    BackgroundTask m_task;
};

} // namespace sowstone
