#include "app/session/game_clock.h"

namespace sowstone {

using namespace std::chrono_literals;

GameClock::GameClock(StoredGame& stored) : m_stored(stored)
{
    m_pulse.setSingleShot(true);
    m_pulse.setTimerType(Qt::PreciseTimer);
    connect(&m_pulse, &QTimer::timeout, this, &GameClock::pulse);
}

void GameClock::setRunning(bool running)
{
    if (!m_stored.clock || running == isRunning()) {
        return;
    }
    if (running) {
        m_pulses = 0;
        awaitPulse();
    } else {
        m_stored.clock->spent += uncounted();
        m_sincePulse.invalidate();
        m_pulse.stop();
    }
    emit changed();
}

bool GameClock::press()
{
    setRunning(false);
    if (auto& clock = m_stored.clock) {
        const std::chrono::milliseconds remaining = left(mover());
        if (remaining == 0ms) {
            return false;
        }
        clock->times.resize(m_stored.game.ply(), clock->control.base);
        clock->times.push_back(remaining + clock->control.increment);
        clock->spent = 0ms;
    }
    return true;
}

std::chrono::milliseconds GameClock::left(Side side) const
{
    return std::max(m_stored.clock->left(m_stored.game, side) - (side == mover() ? uncounted() : 0ms), 0ms);
}

std::chrono::milliseconds GameClock::uncounted() const
{
    // A pulse is due each second, so after this long the program cannot have been running.
    constexpr auto suspension = 3s;
    const std::chrono::milliseconds elapsed(isRunning() ? m_sincePulse.elapsed() : 0);
    return elapsed < suspension ? elapsed : 0ms;
}

void GameClock::awaitPulse()
{
    m_sincePulse.start();
    m_pulse.start(std::min<std::chrono::milliseconds>(left(mover()), 1s));
}

void GameClock::pulse()
{
    constexpr int pulsesPerSave = 5;
    m_stored.clock->spent += uncounted();
    awaitPulse();
    if (left(mover()) == 0ms) {
        emit ranOut();
    } else if (++m_pulses % pulsesPerSave == 0) {
        emit worthSaving();
    }
}

} // namespace sowstone
