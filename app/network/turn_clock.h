#pragma once

#include "app/network/presence.h"

namespace sowstone::network {

/// The time of the move in hand, at one of two machines.
///
/// The mover counts from one heartbeat to the next, and leaves out a longer gap, so a cut costs nothing. The
/// other side counts the stretches in which the mover certainly had the turn. That is never more than an honest
/// mover counts, whatever the lag, so it takes effect only against a clock that runs slow.
class TurnClock {
public:
    struct Turn {
        bool isOwn = false;
        Time had{0};     ///< when the turn began
        Time spent{0};   ///< before this clock took over
        Time showing{0}; ///< how long the stones of the last move may take to land
    };

    TurnClock(const Turn& turn, Time now);

    /// The stones have landed.
    void start(Time now) { m_countsFrom = std::min(m_countsFrom, now); }
    /// `attended` is what `Presence` has made of the heartbeat. Returns the time that a mover has taken off its
    /// clock again, as one does that was killed.
    Time hear(const Heartbeat& beat, std::optional<Presence::Stretch> attended, Time now);
    /// Returns the time that the mover was seen to spend, and has not owned to.
    Time disconnect();

    /// The turn ends with this side's move. Returns what it has left, which is never nothing: the time since
    /// the last heartbeat may yet prove to be a cut.
    [[nodiscard]] Time leftAfterOwnMove(Time now) const;
    /// The same for the other side's, which says that it has `claimed` left.
    [[nodiscard]] Time leftAfterTheirMove(Time claimed) const;

    [[nodiscard]] bool isOwn() const { return m_turn.isOwn; }
    /// What can no longer be given back.
    [[nodiscard]] Time spent() const;
    /// Whether the mover has lost on time. A remote one that says so itself ends the game in its report.
    [[nodiscard]] bool hasFlagFallen() const;
    [[nodiscard]] bool isRunning(Time now) const;
    /// As a clock's face shows it.
    [[nodiscard]] Time left(Time now) const;

private:
    [[nodiscard]] Time proven() const;

    Turn m_turn; // its `spent` is as the mover has counted it
    Time m_began;
    Time m_countsFrom;
    std::optional<Time> m_lastHeard;

    // Of the other side's turn, on the present connection.
    std::optional<Time> m_watchedFrom; // when it first showed that it had the turn
    Time m_spentBefore{0};
    Time m_watched{0};
    bool m_theirsRuns = false;
};

} // namespace sowstone::network
