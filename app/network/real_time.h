#pragma once

#include "app/network/presence.h"

#include <QDateTime>
#include <QElapsedTimer>

namespace sowstone::network {

/// Time that never runs backwards, and that also goes on while a laptop sleeps, which a steady clock may not.
class RealTime {
public:
    RealTime() { m_steady.start(); }

    /// Never 0, which in a heartbeat stands for no time.
    Time read()
    {
        const Time byWall(QDateTime::currentMSecsSinceEpoch() - m_wall);
        const Time steady = sinceRead();
        m_wall += byWall.count();
        m_steadyRead += steady;
        return m_now += byWall > steady + heartbeatInterval ? byWall : steady;
    }
    [[nodiscard]] Time sinceRead() const { return Time(m_steady.elapsed()) - m_steadyRead; }

private:
    Time m_now{1};
    QElapsedTimer m_steady;
    Time m_steadyRead{0};
    qint64 m_wall = QDateTime::currentMSecsSinceEpoch();
};

} // namespace sowstone::network
