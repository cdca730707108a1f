#include "app/network/host_link.h"

#include "app/network/network_words.h"
#include "app/network/own_addresses.h"

namespace sowstone::network {

HostLink::HostLink(SeatSecrets secrets, const QHostAddress& address, bool listed)
    : PeerLink(std::move(secrets)), m_address(address), m_listed(listed),
      m_listener(std::bind_front(&HostLink::admit, this))
{
}

tl::expected<Owned<HostLink>, QString> HostLink::open(SeatSecrets secrets, const QString& address, quint16 port,
                                                      bool listed)
{
    const QHostAddress everywhere(staysOnThisMachine() ? QHostAddress::LocalHost : QHostAddress::Any);
    Owned<HostLink> link(new HostLink(secrets, address.isEmpty() ? everywhere : QHostAddress(address), listed));
    auto opened = link->m_listener.open(link->m_address, port == 0 ? usualPort : port);
    opened = opened || port != 0 ? opened : link->m_listener.open(link->m_address, 0);
    if (!opened) {
        return tl::unexpected(opened.error());
    }
    link->m_port = *opened;
    link->renew(std::move(secrets));
    return link;
}

void HostLink::retire()
{
    PeerLink::retire();
    m_listener.close();
    m_beacon.reset();
    m_mapping.reset();
}

void HostLink::forgetKey()
{
    renew({secrets().id, true, Invitation::newCode(), {}, secrets().internet});
    emit invitationChanged();
}

void HostLink::setGame(const Welcome& welcome, bool seatIsFree)
{
    m_welcome = welcome;
    m_seatIsFree = seatIsFree;
    if (!seatIsFree) {
        m_beacon.reset();
    } else if (m_listed && !m_beacon) {
        m_beacon = std::make_unique<Beacon>(Notice{welcome.setup.rules, welcome.setup.clock, {.port = m_port}});
    }
}

void HostLink::setInternet(bool wanted)
{
    const auto remember = [this](bool isLent) {
        if (SeatSecrets chosen = secrets(); std::exchange(chosen.internet, isLent) != isLent) {
            setSecrets(chosen);
        }
    };
    m_mapping.reset(wanted ? new PortMapping(m_port) : nullptr);
    if (m_mapping) {
        connect(m_mapping.get(), &PortMapping::changed, this, [this, remember] {
            remember(secrets().internet || m_mapping->outside());
            emit invitationChanged();
        });
    } else {
        remember(false);
    }
    emit invitationChanged();
}

Invitation HostLink::invitation() const
{
    if (m_mapping && m_mapping->outside()) {
        return {m_mapping->outside()->host, m_mapping->outside()->port, secrets().code};
    }
    const bool listensOnAll = m_address == QHostAddress::Any || m_address == QHostAddress::AnyIPv4 ||
                              m_address == QHostAddress::AnyIPv6;
    return {(listensOnAll ? ownAddresses().front() : m_address).toString(), m_port, secrets().code};
}

void HostLink::admit(Owned<Connection> caller, const Join& join)
{
    const SecureChannel& channel = caller->channel();
    if (channel.credential() == Credential::Code) {
        if (!join.proofs.contains(channel.proofOf(secrets().id)) && (!m_seatIsFree || isUp())) {
            caller->close(m_seatIsFree ? CloseReason::Busy : CloseReason::Taken);
            return;
        }
        // Saved before the guest can have it, so that no kill leaves the guest with a key that opens nothing.
        SeatSecrets renewed = secrets();
        renewed.key = channel.seatKey();
        renew(renewed);
    }
    use(std::move(caller));
    connection()->send(m_welcome);
    greet(join.name);
}

void HostLink::lose(std::optional<CloseReason> reason)
{
    drop();
    emit lost(reason, reason ? NetworkWords::closure(*reason) : QString(), false);
}

void HostLink::renew(SeatSecrets secrets)
{
    m_listener.setSecrets(secrets.code, secrets.key);
    setSecrets(std::move(secrets));
}

} // namespace sowstone::network
