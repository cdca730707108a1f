#pragma once

#include "app/network/link_state.h"

namespace sowstone::network {

/// A span, or a moment as the span since some earlier one. Only `RealTime` reads a real clock.
using Time = std::chrono::milliseconds;

inline constexpr Time heartbeatInterval{250};
/// The other side is present while it has echoed a heartbeat that is no older than this.
inline constexpr Time longestLag{1500};
/// A longer stretch without a sign of life is a cut, or a suspension, and no clock counts it.
inline constexpr Time longestGap{2000};
/// After this much absence the one who waits may claim the game, and an ending is recorded unconfirmed.
inline constexpr Time longestAbsence{60'000};

/// Tells from the echoes of its own heartbeats when the other machine was there, and adds up the rest.
class Presence {
public:
    struct Stretch {
        Time from;
        Time until;
    };

    Presence(const Absence& absence, Time now) : m_absence(absence), m_now(now), m_accounted(now) {}

    /// Returns for how much of the time since the last call this program was running.
    Time advance(Time now);
    /// The other side counts as present until its first echo is overdue.
    void connect();
    void disconnect();
    /// `sent` is when the echoed heartbeat left. Returns a stretch in which the other machine was certainly
    /// awake and hearing this one.
    std::optional<Stretch> hearEcho(Time sent);

    /// Time that the other side has taken off its clock again.
    void addWait(Time time) { m_absence.waited += time; }
    void addTimeApart(Time time) { m_absence.apart += time; }
    /// For a new game, or a new guest.
    void forgetAbsence() { m_absence = {.sawOtherGo = m_present}; }

    [[nodiscard]] Time now() const { return m_now; }
    [[nodiscard]] Absence absence() const;

private:
    Absence m_absence; // its `sawOtherGo` is already set while the other is present
    Time m_now;
    Time m_accounted; // all before has gone into a stretch, or into the absence
    Time m_echoed{0};
    bool m_present = false;
};

} // namespace sowstone::network
