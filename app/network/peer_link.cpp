#include "app/network/peer_link.h"

namespace sowstone::network {

PeerLink::PeerLink(SeatSecrets secrets) : QObject(QCoreApplication::instance()), m_secrets(std::move(secrets))
{
}

void PeerLink::retire()
{
    if (m_up) {
        m_connection->send(CloseReason::Left);
    }
    drop();
}

void PeerLink::send(const Report& report)
{
    if (!m_up || hasSent(report)) {
        return;
    }
    if (m_sent && m_sent->moves.size() < report.moves.size()) {
        m_connection->credit();
    }
    m_sent = report;
    m_connection->send(report);
}

void PeerLink::send(const Heartbeat& beat)
{
    if (m_up) {
        m_connection->send(beat);
    }
}

void PeerLink::close(CloseReason reason)
{
    if (m_connection) {
        m_connection->close(reason);
    }
}

void PeerLink::use(Owned<Connection> connection)
{
    drop();
    m_connection = std::move(connection);
    connect(m_connection.get(), &Connection::received, this, &PeerLink::hear);
    connect(m_connection.get(), &Connection::closed, this, &PeerLink::lose);
}

void PeerLink::greet(const QString& peerName)
{
    m_peerName = peerName;
    m_up = true;
    emit greeted();
}

void PeerLink::hear(const Message& message)
{
    if (m_up && (std::holds_alternative<Report>(message) || std::holds_alternative<Heartbeat>(message))) {
        emit received(message);
    } else {
        close(CloseReason::Malformed);
    }
}

void PeerLink::drop()
{
    m_connection.reset();
    m_sent.reset();
    m_up = false;
}

void PeerLink::setSecrets(SeatSecrets secrets)
{
    m_secrets = std::move(secrets);
    m_secrets.save();
}

} // namespace sowstone::network
