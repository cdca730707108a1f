#include "app/network/guest_link.h"

#include "app/network/network_words.h"
#include "app/network/own_addresses.h"

#include <QNetworkProxy>

namespace sowstone::network {

GuestLink::GuestLink(SeatSecrets secrets, Call call)
    : PeerLink(std::move(secrets)), m_call(std::move(call)), m_keyWorks(!this->secrets().key.isEmpty())
{
    m_redial.setSingleShot(true);
    connect(&m_redial, &QTimer::timeout, this, &GuestLink::dial);
    m_redial.start(0);
}

void GuestLink::retire()
{
    m_redial.stop();
    PeerLink::retire();
}

void GuestLink::forgetKey()
{
    secrets().remove();
}

void GuestLink::dial()
{
    const Invitation& invitation = m_call.invitation;
    if (staysOnThisMachine() && !QHostAddress(invitation.host).isLoopback()) {
        emit lost({}, NetworkWords::unreached(invitation.place(), false), true);
        return;
    }
    auto* socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    use(Owned<Connection>(
        new Connection(socket, m_keyWorks ? SecureChannel(Credential::Key, secrets().key)
                                          : SecureChannel(Credential::Code, invitation.code.toUtf8()))));
    connect(connection(), &Connection::secured, this, [this] {
        Join join{m_call.name};
        for (const QString& id : m_call.matches.mid(0, Join::mostProofs)) {
            join.proofs << connection()->channel().proofOf(id);
        }
        connection()->send(join);
    });
    socket->connectToHost(invitation.host, invitation.port);
}

void GuestLink::hear(const Message& message)
{
    const auto* welcome = std::get_if<Welcome>(&message);
    if (welcome == nullptr || isUp() || (!secrets().id.isEmpty() && welcome->id != secrets().id)) {
        PeerLink::hear(message);
        return;
    }
    const SeatSecrets seat{welcome->id, false, m_keyWorks ? secrets().code : m_call.invitation.code,
                           m_keyWorks ? secrets().key : connection()->channel().seatKey()};
    m_call.invitation.code.clear();
    m_call.persists = true;
    emit welcomed(*welcome);
    if (connection() != nullptr) {
        if (!std::exchange(m_keyWorks, true)) {
            setSecrets(seat);
        }
        greet(welcome->name);
    }
}

void GuestLink::lose(std::optional<CloseReason> reason)
{
    using enum CloseReason;
    const bool wasReached = connection()->wasReached();
    const bool isHostsWord = connection()->channel().isSecure();
    drop();
    if (reason == UnknownKey && m_keyWorks && !m_call.invitation.code.isEmpty()) {
        m_keyWorks = false;
        m_redial.start(0);
        return;
    }
    // A stranger at the host's old address must not be able to end the game.
    const bool mayPass =
        !isHostsWord || !reason || reason == Busy || reason == Flood || reason == Left || reason == Malformed;
    const bool final = !m_keyWorks || !m_call.persists || !mayPass;
    if (!final) {
        m_redial.start(std::chrono::milliseconds(reason && reason != Left ? 2000 : 500));
    }
    const QString unreached =
        final ? NetworkWords::unreached(m_call.invitation.place(), wasReached) : QString();
    emit lost(isHostsWord ? reason : std::nullopt, reason ? NetworkWords::closure(*reason) : unreached, final);
}

} // namespace sowstone::network
