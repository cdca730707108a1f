#include "app/session/pacer.h"

#include <utility>

namespace sowstone {

Pacer::Pacer()
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Pacer::changed);
}

void Pacer::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) != paused) {
        m_delay.start();
        emit changed();
    }
}

void Pacer::setHeld(bool held)
{
    if (std::exchange(m_held, held) != held) {
        m_stepping = false;
        m_delay.start();
        emit changed();
    }
}

void Pacer::step()
{
    m_stepping = m_held;
    m_delay.stop();
    emit changed();
}

} // namespace sowstone
