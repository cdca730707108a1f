#pragma once

#include "app/model/stored_game.h"

#include <QElapsedTimer>
#include <QTimer>

namespace sowstone {

/// Runs the clock of whoever is to move, in a game at one machine. It does not count a stretch in which the
/// program was suspended.
class GameClock : public QObject {
    Q_OBJECT

public:
    /// `stored` must outlive it. Its moves may change only while the clock stands.
    explicit GameClock(StoredGame& stored);

    /// A game without clocks has none to run.
    void setRunning(bool running);
    [[nodiscard]] bool isRunning() const { return m_sincePulse.isValid(); }
    /// Stops the clock for a move that is about to be played. False if the flag has fallen first.
    [[nodiscard]] bool press();
    /// The game must have clocks.
    [[nodiscard]] std::chrono::milliseconds left(Side side) const;

signals:
    /// It has started or stopped.
    void changed();
    void ranOut();
    /// Every few seconds while it runs, so that a crash gives little time back.
    void worthSaving();

private:
    [[nodiscard]] Side mover() const { return m_stored.game.position().toMove(); }
    [[nodiscard]] std::chrono::milliseconds uncounted() const;
    void awaitPulse();
    void pulse();

    StoredGame& m_stored;
    QElapsedTimer m_sincePulse;
    QTimer m_pulse;
    int m_pulses = 0;
};

} // namespace sowstone
