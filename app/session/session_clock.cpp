// When the clocks of a session run.

#include "app/session/session.h"

namespace sowstone {

using namespace std::chrono_literals;

void Session::keepTime()
{
    saveClock();
    runClockIfDue();
}

std::chrono::milliseconds Session::timeLeft(Side side) const
{
    return std::max(m_stored.clock->left(game(), side) - (side == mover() ? m_clock.elapsed() : 0ms), 0ms);
}

void Session::runClockIfDue()
{
    const bool machineWaits = !m_stored.players()[mover()].isPerson() && (m_choice || isHeld());
    const bool due = m_stored.clock && !m_stored.imported && !isOver() && m_phase == Phase::Playing &&
                     !isPaused() && m_failure.isEmpty() && m_waiting.isEmpty() && !machineWaits;
    if (!due) {
        stopClock();
    } else if (!m_clock.isRunning()) {
        // Only the other machine knows when its own flag falls: its stones may still be landing.
        m_clock.start(m_stored.players()[mover()].remote ? std::chrono::milliseconds::max()
                                                         : timeLeft(mover()));
        emit clockChanged();
    }
}

void Session::stopClock()
{
    if (m_clock.isRunning()) {
        m_stored.clock->spent += m_clock.stop();
        emit clockChanged();
    }
}

void Session::saveClock()
{
    if (m_clock.isRunning()) {
        stopClock();
        save();
    }
}

} // namespace sowstone
