#pragma once

#include "app/support/background_task.h"
#include "app/ui/board/board_model.h"
#include "engine/learn/example.h"

namespace sowstone {

/// A small board on which a move shows one rule, once. Without such a move it shows the start.
class RuleDemo : public sowstone::BoardModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Read Workshop.demo")
    Q_PROPERTY(bool hasMove READ hasMove NOTIFY demoChanged)
    /// What the move does.
    Q_PROPERTY(QString caption READ caption NOTIFY demoChanged)

public:
    explicit RuleDemo(QObject* parent);

    void demonstrate(const Rules& rules, std::optional<Skill> skill);
    Q_INVOKABLE void playAgain();

    [[nodiscard]] bool hasMove() const { return m_example.has_value(); }
    [[nodiscard]] QString caption() const;

signals:
    void demoChanged();

private:
    std::optional<std::pair<Rules, std::optional<Skill>>> m_asked;
    Rules m_shown;
    std::optional<Example> m_example;
    QTimer m_pause;
    BackgroundTask m_task;
};

} // namespace sowstone
