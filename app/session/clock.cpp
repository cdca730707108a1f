#include "app/session/clock.h"

namespace sowstone {

Clock::Clock(QObject* parent) : QObject(parent)
{
    m_flag.setSingleShot(true);
    m_flag.setTimerType(Qt::PreciseTimer);
    m_saving.setInterval(std::chrono::seconds(5));
    connect(&m_flag, &QTimer::timeout, this, &Clock::ranOut);
    connect(&m_saving, &QTimer::timeout, this, &Clock::worthSaving);
}

void Clock::start(std::chrono::milliseconds left)
{
    m_running.start();
    m_flag.start(std::min<std::chrono::milliseconds>(left, std::chrono::days(7)));
    m_saving.start();
}

std::chrono::milliseconds Clock::stop()
{
    const std::chrono::milliseconds ran = elapsed();
    m_running.invalidate();
    m_flag.stop();
    m_saving.stop();
    return ran;
}

std::chrono::milliseconds Clock::elapsed() const
{
    return std::chrono::milliseconds(isRunning() ? m_running.elapsed() : 0);
}

} // namespace sowstone
