#include "app/ui/together/round_timer.h"

namespace sowstone {

RoundTimer::RoundTimer(QObject* parent) : QObject(parent)
{
    m_tick.setInterval(std::chrono::milliseconds(200));
    connect(&m_tick, &QTimer::timeout, this, &RoundTimer::tick);
}

std::chrono::milliseconds RoundTimer::left() const
{
    return isRunning() ? std::chrono::milliseconds(m_deadline.remainingTime()) : m_left;
}

int RoundTimer::secondsLeft() const
{
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(left()).count());
}

void RoundTimer::toggle()
{
    m_left = secondsLeft() > 0 ? left() : std::chrono::minutes(m_minutes);
    m_deadline.setRemainingTime(m_left);
    m_begun = true;
    isRunning() ? m_tick.stop() : m_tick.start();
    emit changed();
}

void RoundTimer::reset()
{
    m_tick.stop();
    m_left = std::chrono::minutes(m_minutes);
    m_begun = false;
    emit changed();
}

void RoundTimer::setMinutes(int minutes)
{
    const int former = std::exchange(m_minutes, std::clamp(minutes, 1, mostMinutes()));
    m_left = std::max(left() + std::chrono::minutes(m_minutes - former), std::chrono::milliseconds(0));
    m_deadline.setRemainingTime(m_left);
    tick();
}

void RoundTimer::tick()
{
    const bool runsOut = isRunning() && secondsLeft() == 0;
    if (runsOut) {
        m_tick.stop();
        m_left = {};
    }
    emit changed();
    if (runsOut) {
        emit ranOut();
    }
}

} // namespace sowstone
