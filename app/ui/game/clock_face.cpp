#include "app/ui/game/clock_face.h"

#include "app/support/follow.h"
#include "app/text/player_words.h"

namespace sowstone {

using namespace std::chrono_literals;

ClockFace::ClockFace(QObject* parent) : QObject(parent)
{
    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_tick, &QTimer::timeout, this, &ClockFace::refresh);
    connect(this, &ClockFace::gameChanged, this, &ClockFace::refresh);
}

void ClockFace::setGame(GameController* controller)
{
    follow(m_controller, controller, this);
    if (m_controller) {
        connect(m_controller, &GameController::changed, this, &ClockFace::refresh);
        connect(&m_controller->session(), &Session::clockChanged, this, &ClockFace::refresh);
    }
    emit gameChanged();
}

void ClockFace::setSouth(bool south)
{
    m_side = south ? Side::South : Side::North;
    emit gameChanged();
}

void ClockFace::refresh()
{
    QString text;
    bool low = false;
    m_tick.stop();
    if (m_controller && m_controller->session().stored().clock) {
        const Session& session = m_controller->session();
        const ClockState& clock = *session.stored().clock;
        const bool looksBack = m_controller->isBrowsing() && session.isOver();
        const auto left = looksBack ? clock.atLastMove(m_controller->game(), m_side) : session.timeLeft(m_side);
        text = PlayerWords::time(left);
        low = left < std::min<std::chrono::milliseconds>(20s, clock.control.base / 3);
        if (session.runningClock() == m_side) {
            // Only when the reading changes, so that a long think draws a frame a second.
            const std::chrono::milliseconds unit = left > 10s ? 1s : 100ms;
            m_tick.start((left - 1ms + unit) % unit + 1ms);
        }
    }
    if (std::exchange(m_text, text) != text) {
        emit changed();
    }
    if (std::exchange(m_low, low) != low) {
        emit lowChanged();
    }
}

} // namespace sowstone
