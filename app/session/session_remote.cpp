// What a session does for a game with another machine.

#include "app/session/remote_seat.h"
#include "app/session/session.h"

namespace sowstone {

void Session::setWaiting(const QString& reason)
{
    if (m_waiting == reason) {
        return;
    }
    const bool wasWaiting = !std::exchange(m_waiting, reason).isEmpty();
    wasWaiting ? runClockIfDue() : saveClock();
    emit waitingChanged();
    if (reason.isEmpty()) {
        beginTurn();
    }
}

void Session::setLink(const QString& link, const QString& remoteName)
{
    m_stored.link = link;
    if (!remoteName.isEmpty()) {
        (m_stored.south.remote ? m_stored.south : m_stored.north).name = remoteName;
        emit identityChanged();
    }
    save();
}

void Session::takeBack(std::size_t ply, const QString& link)
{
    leaveTurn();
    reopen();
    m_stored.game = game().upTo(ply);
    setLink(link);
    askMover();
    emit rewound();
    beginTurn();
}

void Session::setTimeSpent(std::chrono::milliseconds spent)
{
    stopClock();
    m_stored.clock->spent = spent;
    runClockIfDue();
}

RemoteSeat* Session::remoteSeat() const
{
    const auto side = m_stored.players().remoteSide();
    return side ? qobject_cast<RemoteSeat*>(&seat(*side)) : nullptr;
}

bool Session::isAtRest() const
{
    return m_phase == Phase::Playing && !(m_choice && m_stored.players()[mover()].remote);
}

/// In a game that goes on without the other machine, its side is moved by hand, and is nobody's.
void Session::releaseRemoteSeat()
{
    if (const auto side = m_stored.players().remoteSide()) {
        (side == Side::South ? m_stored.south : m_stored.north) = Player();
        m_stored.assisted = true;
        takeSeat(*side);
    }
}

} // namespace sowstone
