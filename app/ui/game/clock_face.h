#pragma once

#include "app/ui/board/game_controller.h"

namespace sowstone {

/// One player's clock as it is shown. While the board shows an earlier move of a game that has ended, it has
/// the time of that move.
class ClockFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::GameController* game READ game WRITE setGame NOTIFY gameChanged)
    Q_PROPERTY(bool south READ isSouth WRITE setSouth NOTIFY gameChanged)
    /// Empty in a game without clocks.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool low READ isLow NOTIFY lowChanged)

public:
    explicit ClockFace(QObject* parent = nullptr);

    [[nodiscard]] GameController* game() const { return m_controller; }
    void setGame(GameController* controller);
    [[nodiscard]] bool isSouth() const { return m_side == Side::South; }
    void setSouth(bool south);
    [[nodiscard]] QString text() const { return m_text; }
    [[nodiscard]] bool isLow() const { return m_low; }

signals:
    void gameChanged();
    void changed();
    void lowChanged();

private:
    void refresh();

    QPointer<GameController> m_controller;
    Side m_side = Side::South;
    QString m_text;
    bool m_low = false;
    QTimer m_tick;
};

} // namespace sowstone
