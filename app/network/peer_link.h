#pragma once

#include "app/network/connection.h"
#include "app/network/seat_secrets.h"

namespace sowstone::network {

/// Keeps a host or a guest in touch with the other, over one connection after another. The network is touched
/// only while one lives.
class PeerLink : public QObject {
    Q_OBJECT

public:
    /// Tells the other side that this one has left.
    virtual void retire();
    /// This side's game is out of date, so only a new invitation may bring the two together again.
    virtual void forgetKey() = 0;

    /// Whether the two have greeted each other on the present connection.
    [[nodiscard]] bool isUp() const { return m_up; }
    [[nodiscard]] const SeatSecrets& secrets() const { return m_secrets; }
    /// What the other side called itself when it last greeted this one.
    [[nodiscard]] const QString& peerName() const { return m_peerName; }

    /// These do nothing while it is not up. A report that says nothing new is not sent.
    void send(const Report& report);
    void send(const Heartbeat& beat);
    void close(CloseReason reason);
    [[nodiscard]] bool hasSent(const Report& report) const { return report == m_sent; }

signals:
    void greeted();
    /// A report or a heartbeat.
    void received(const sowstone::network::Message& message);
    /// `sentence` is empty for a plain cut. Unless it is `final`, another connection may follow.
    void lost(std::optional<sowstone::network::CloseReason> reason, const QString& sentence, bool final);

protected:
    explicit PeerLink(SeatSecrets secrets);

    void use(Owned<Connection> connection);
    void greet(const QString& peerName);
    /// These two are given what the connection says.
    virtual void hear(const Message& message);
    virtual void lose(std::optional<CloseReason> reason) = 0;
    void drop();

    [[nodiscard]] Connection* connection() const { return m_connection.get(); }
    void setSecrets(SeatSecrets secrets);

private:
    SeatSecrets m_secrets;
    Owned<Connection> m_connection;
    bool m_up = false;
    QString m_peerName;
    std::optional<Report> m_sent;
};

} // namespace sowstone::network
