#include "app/network/presence.h"

namespace sowstone::network {

Time Presence::advance(Time now)
{
    const Time elapsed = now - std::exchange(m_now, now);
    const bool wasSuspended = elapsed > longestGap;
    if (m_present && now - m_echoed > longestLag) {
        m_present = false;
        m_absence.sawOtherGo = !wasSuspended;
    }
    if (!m_present) {
        const Time missed = now - std::exchange(m_accounted, now);
        m_absence.apart += missed;
        m_absence.waited += m_absence.sawOtherGo && !wasSuspended ? missed : Time(0);
    }
    return wasSuspended ? Time(0) : elapsed;
}

void Presence::connect()
{
    m_echoed = m_now;
    m_present = m_absence.sawOtherGo = true;
}

void Presence::disconnect()
{
    m_present = false;
}

std::optional<Presence::Stretch> Presence::hearEcho(Time sent)
{
    if (sent <= m_echoed || sent > m_now || m_now - sent > longestLag) {
        return std::nullopt;
    }
    m_echoed = sent;
    m_present = m_absence.sawOtherGo = true;
    if (sent <= m_accounted) {
        return std::nullopt;
    }
    return Stretch{std::exchange(m_accounted, sent), sent};
}

Absence Presence::absence() const
{
    // No more than that matters, and a long wait then has nothing new to save.
    return {std::min(m_absence.waited, longestAbsence), std::min(m_absence.apart, longestAbsence),
            m_absence.sawOtherGo && !m_present};
}

} // namespace sowstone::network
