#pragma once

#include <QDeadlineTimer>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// The time that a room has left for its round. It runs on while no projector shows it.
class RoundTimer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// A change adds to the time that is left, or takes from it.
    Q_PROPERTY(int minutes READ minutes WRITE setMinutes NOTIFY changed)
    Q_PROPERTY(int mostMinutes READ mostMinutes CONSTANT)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    /// Since the last `reset`.
    Q_PROPERTY(bool begun MEMBER m_begun NOTIFY changed)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY changed)

public:
    explicit RoundTimer(QObject* parent = nullptr);

    /// Starts it or pauses it. One that has run out starts afresh.
    Q_INVOKABLE void toggle();
    Q_INVOKABLE void reset();

    [[nodiscard]] int minutes() const { return m_minutes; }
    void setMinutes(int minutes);
    [[nodiscard]] static int mostMinutes() { return 240; }
    [[nodiscard]] bool isRunning() const { return m_tick.isActive(); }
    [[nodiscard]] int secondsLeft() const;

signals:
    void changed();
    void ranOut();

private:
    [[nodiscard]] std::chrono::milliseconds left() const;
    void tick();

    int m_minutes = 20;
    bool m_begun = false;
    std::chrono::milliseconds m_left = std::chrono::minutes(m_minutes); ///< while it stands
    QDeadlineTimer m_deadline;                                          ///< while it runs
    QTimer m_tick;
};

} // namespace sowstone
