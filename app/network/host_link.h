#pragma once

#include "app/network/discovery.h"
#include "app/network/host_listener.h"
#include "app/network/peer_link.h"
#include "app/network/port_mapping.h"

namespace sowstone::network {

/// The host's end: it listens, and lets in the one guest.
///
/// The code takes a free seat. Once the seat is taken, it takes the seat's key; or the code and a proof of the
/// match's id, which is how a guest comes back who has the game from a backup and no key.
class HostLink : public PeerLink {
    Q_OBJECT

public:
    /// With no address it listens on all, and with port 0 it takes the usual one or else any. One that is
    /// `listed` is found on the local network while its seat is free. The error is a sentence.
    [[nodiscard]] static tl::expected<Owned<HostLink>, QString>
    open(SeatSecrets secrets, const QString& address, quint16 port, bool listed);

    void retire() override;
    void forgetKey() override;

    /// What a guest is told, and whether anyone with the code may be that guest.
    void setGame(const Welcome& welcome, bool seatIsFree);
    /// Asks the router for a port, or gives it back. One that it lends is asked for again with the match.
    void setInternet(bool wanted);

    [[nodiscard]] quint16 port() const { return m_port; }
    [[nodiscard]] Invitation invitation() const;
    /// Null unless the internet is wanted.
    [[nodiscard]] const PortMapping* mapping() const { return m_mapping.get(); }

signals:
    void invitationChanged();

private:
    HostLink(SeatSecrets secrets, const QHostAddress& address, bool listed);

    void admit(Owned<Connection> caller, const Join& join);
    void lose(std::optional<CloseReason> reason) override;
    void renew(SeatSecrets secrets);

    QHostAddress m_address;
    quint16 m_port = 0;
    bool m_listed;
    Welcome m_welcome;
    bool m_seatIsFree = false;
    HostListener m_listener;
    std::unique_ptr<Beacon> m_beacon;
    std::unique_ptr<PortMapping, PortMapping::GiveBack> m_mapping;
};

} // namespace sowstone::network
