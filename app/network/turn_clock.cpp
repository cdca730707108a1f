#include "app/network/turn_clock.h"

namespace sowstone::network {

TurnClock::TurnClock(const Turn& turn, Time now)
    : m_turn(turn), m_began(now), m_countsFrom(now + turn.showing), m_lastHeard(now)
{
}

Time TurnClock::hear(const Heartbeat& beat, std::optional<Presence::Stretch> attended, Time now)
{
    if (isOwn()) {
        m_turn.spent = m_turn.had - left(now);
        m_lastHeard = now;
        return {};
    }
    // An echo of a later heartbeat shows that the mover has all that was sent before, and so the turn.
    if (Time(beat.echo) <= m_began) {
        return {};
    }
    const Time told = std::min(Time(beat.spent), m_turn.had);
    if (!m_watchedFrom) {
        m_watchedFrom = now;
        m_spentBefore = told;
    } else if (attended) {
        m_watched += std::max(attended->until - std::max(attended->from, *m_watchedFrom), Time(0));
    }
    m_lastHeard = now;
    m_theirsRuns = beat.running;
    return std::max(std::exchange(m_turn.spent, told) - told, Time(0));
}

Time TurnClock::disconnect()
{
    const Time unowned = m_watchedFrom ? std::max(m_spentBefore + m_watched - m_turn.spent, Time(0)) : Time(0);
    m_lastHeard.reset();
    m_watchedFrom.reset();
    m_spentBefore = m_watched = {};
    return unowned;
}

Time TurnClock::leftAfterOwnMove(Time now) const
{
    return std::max(left(now), Time(1));
}

Time TurnClock::leftAfterTheirMove(Time claimed) const
{
    return std::max(std::min(claimed, m_turn.had - proven()), Time(1));
}

Time TurnClock::spent() const
{
    return std::max(m_turn.spent, proven());
}

bool TurnClock::hasFlagFallen() const
{
    return (isOwn() ? m_turn.spent : proven()) >= m_turn.had;
}

bool TurnClock::isRunning(Time now) const
{
    return m_lastHeard && now - *m_lastHeard <= longestGap && (isOwn() ? now >= m_countsFrom : m_theirsRuns);
}

Time TurnClock::left(Time now) const
{
    const Time since = isOwn() ? std::max(m_lastHeard.value_or(now), m_countsFrom) : m_lastHeard.value_or(now);
    return std::max(m_turn.had - spent() - (isRunning(now) ? now - since : Time(0)), Time(0));
}

Time TurnClock::proven() const
{
    // For two clocks that differ a little in their speed.
    const Time margin = Time(250) + m_watched / 200;
    return m_watchedFrom ? std::max(m_spentBefore + m_watched - m_turn.showing - margin, Time(0)) : Time(0);
}

} // namespace sowstone::network
