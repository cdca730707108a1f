#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>

namespace sowstone {

/// Counts down the time of whoever is to move.
class Clock : public QObject {
    Q_OBJECT

public:
    explicit Clock(QObject* parent = nullptr);

    void start(std::chrono::milliseconds left);
    /// Returns how long it ran.
    std::chrono::milliseconds stop();

    [[nodiscard]] bool isRunning() const { return m_running.isValid(); }
    /// Since it was started; 0 while it stands.
    [[nodiscard]] std::chrono::milliseconds elapsed() const;

signals:
    void ranOut();
    /// Every few seconds while it runs, so that a crash gives little time back.
    void worthSaving();

private:
    QElapsedTimer m_running;
    QTimer m_flag;
    QTimer m_saving;
};

} // namespace sowstone
