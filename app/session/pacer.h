#pragma once

#include <QTimer>

namespace sowstone {

/// Says when a machine may play the move that it has chosen, so that a person can follow the game.
class Pacer : public QObject {
    Q_OBJECT

public:
    Pacer();

    /// How long the eye may rest on a position before a machine moves. No clock counts it.
    void setMoveDelay(std::chrono::milliseconds delay) { m_delay.setInterval(delay); }
    /// No clock runs and no machine moves, as while the board is out of sight.
    void setPaused(bool paused);
    /// No machine moves, though a person's clock runs on.
    void setHeld(bool held);
    /// Lets one machine's move through a hold.
    void step();

    /// A position has come into view.
    void beginTurn() { m_delay.start(); }
    void endTurn() { m_stepping = false; }

    [[nodiscard]] bool isPaused() const { return m_paused; }
    [[nodiscard]] bool isHeld() const { return m_held && !m_stepping; }
    [[nodiscard]] bool isDelaying() const { return m_delay.isActive(); }

signals:
    /// In any of those three.
    void changed();

private:
    QTimer m_delay;
    bool m_paused = false;
    bool m_held = false;
    bool m_stepping = false;
};

} // namespace sowstone
