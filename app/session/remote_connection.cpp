#include "app/session/remote_connection.h"

#include <QNetworkProxy>

namespace sowstone {

void RemoteConnection::Retire::operator()(RemoteConnection* connection) const
{
    connection->disconnect();
    connection->m_redial.stop();
    connection->m_wire.reset();
    connection->m_beacon.reset();
    if (link::Doorway* doorway = connection->m_doorway.get()) {
        doorway->close();
    }
    connection->deleteLater();
}

RemoteConnection::RemoteConnection(LinkState state)
    : QObject(QCoreApplication::instance()), m_state(std::move(state))
{
    m_redial.setSingleShot(true);
    connect(&m_redial, &QTimer::timeout, this, &RemoteConnection::dial);
}

tl::expected<RemoteConnection::Pointer, QString> RemoteConnection::host(const LinkState& state,
                                                                        link::Welcome welcome, bool asksConsent)
{
    Pointer connection(new RemoteConnection(state));
    link::Invitation& invitation = connection->m_state.invitation;
    const QHostAddress everywhere(link::staysOnThisMachine() ? QHostAddress::LocalHost : QHostAddress::Any);
    const QHostAddress address = invitation.host.isEmpty() ? everywhere : QHostAddress(invitation.host);
    connection->m_doorway = std::make_unique<link::Doorway>();
    link::Doorway& doorway = *connection->m_doorway;
    auto port = doorway.open(address, invitation.port == 0 ? link::usualPort : invitation.port);
    port = port || invitation.port != 0 ? port : doorway.open(address, 0);
    if (!port) {
        return tl::unexpected(port.error());
    }
    invitation.port = *port;
    doorway.expect(invitation.code, state.token);
    doorway.setAsksConsent(asksConsent);
    doorway.onAdmitted = std::bind_front(&RemoteConnection::admit, connection.get());
    if (asksConsent && state.token.isEmpty()) {
        connection->m_beacon = std::make_unique<link::Beacon>(
            link::Notice{welcome.name, welcome.rules, welcome.clock, invitation});
    }
    welcome.code = invitation.code;
    connection->m_welcome = std::move(welcome);
    return connection;
}

RemoteConnection::Pointer RemoteConnection::join(const LinkState& state, const QString& name, bool persists)
{
    Pointer connection(new RemoteConnection(state));
    connection->m_hello.name = name;
    connection->m_persists = persists;
    connection->m_redial.start(0);
    return connection;
}

void RemoteConnection::dial()
{
    const link::Invitation& invitation = m_state.invitation;
    if (link::staysOnThisMachine() && !QHostAddress(invitation.host).isLoopback()) {
        emit lost(whyUnreached(), true);
        return;
    }
    auto* socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    use(link::Wire::over(socket));
    connect(socket, &QTcpSocket::connected, m_wire.get(),
            [wire = m_wire.get(), hello = link::Hello{m_hello.name, invitation.code, m_state.token}] {
                wire->send(hello);
            });
    socket->connectToHost(invitation.host, invitation.port);
}

void RemoteConnection::admit(link::Wire::Pointer wire, const link::Hello& hello)
{
    if (m_wire && hello.token != m_hello.token) {
        wire->refuse(link::Refusal::Busy);
        return;
    }
    m_hello = hello;
    use(std::move(wire));
    m_greeted = true;
    m_wire->allowReports();
    m_wire->send(m_welcome);
    emit greeted();
}

void RemoteConnection::use(link::Wire::Pointer wire)
{
    m_wire = std::move(wire);
    m_greeted = m_heard = false;
    m_sent.reset();
    connect(m_wire.get(), &link::Wire::received, this, &RemoteConnection::hear);
    connect(m_wire.get(), &link::Wire::closed, this, &RemoteConnection::lose);
}

void RemoteConnection::hear(const link::Message& message)
{
    const auto* welcome = std::get_if<link::Welcome>(&message);
    const auto* report = std::get_if<link::Report>(&message);
    if (welcome != nullptr && !m_greeted) {
        m_greeted = m_persists = true;
        m_state.invitation.code = welcome->code;
        m_wire->allowReports();
        emit welcomed(*welcome);
        emit greeted();
    } else if (report != nullptr && m_greeted) {
        // A guest reports only what it has saved, so from now on it can come back, and the seat is its own.
        if (m_doorway && m_state.token.isEmpty()) {
            m_state.token = m_hello.token;
            m_doorway->expect(m_state.invitation.code, m_state.token);
            m_beacon.reset();
        }
        m_heard = true;
        emit reported(*report);
    } else {
        m_wire->refuse(link::Refusal::Malformed);
    }
}

void RemoteConnection::report(const link::Report& report)
{
    if (!m_wire || !m_greeted || report == m_sent) {
        return;
    }
    if (m_sent && m_sent->moves.size() < report.moves.size()) {
        m_wire->credit();
    }
    m_sent = report;
    m_wire->send(report);
}

void RemoteConnection::refuse(link::Refusal refusal)
{
    if (m_wire) {
        m_wire->refuse(refusal);
    }
}

void RemoteConnection::lose(std::optional<link::Refusal> refusal)
{
    const bool mayPass = !refusal || refusal == link::Refusal::Busy || refusal == link::Refusal::Flood;
    const bool final = !m_state.hosts && !(m_persists && mayPass);
    const QString sentence = refusal ? link::describe(*refusal) : final ? whyUnreached() : QString();
    m_wire.reset();
    m_greeted = m_heard = false;
    if (!m_state.hosts && !final) {
        m_redial.start(std::chrono::milliseconds(500));
    }
    emit lost(sentence, final);
}

QString RemoteConnection::whyUnreached() const
{
    const QString place = m_state.invitation.place();
    if (m_wire && (m_wire->wasConnected() || m_wire->error() == QAbstractSocket::ConnectionRefusedError)) {
        return tr("Nobody is hosting a game at %1. Check the invitation, and that the host's firewall lets its port through.")
            .arg(place);
    }
    return tr("%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.")
        .arg(place);
}

} // namespace sowstone
