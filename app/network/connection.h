#pragma once

#include "app/network/secure_channel.h"

#include <QCoreApplication>
#include <QTcpSocket>
#include <QTimer>

namespace sowstone::network {

/// Owns an object that may be let go of in the middle of one of its own signals. Its `retire` ends its work at
/// once.
struct Retire {
    template<class Object>
    void operator()(Object* object) const
    {
        object->disconnect();
        object->retire();
        object->deleteLater();
    }
};
template<class Object>
using Owned = std::unique_ptr<Object, Retire>;

/// A socket with a secure channel over it. It closes itself if the other end falls silent, or sends what is
/// malformed, too large or too much, so that no peer can cost more than a bounded share of memory and time.
class Connection : public QObject {
    Q_OBJECT

public:
    /// It takes the socket. A guest's has yet to connect, and then says hello.
    Connection(QTcpSocket* socket, SecureChannel channel);

    void send(const Message& message);
    /// Says why, and ends in `closed`.
    void close(CloseReason reason);
    void retire() { end({}); }
    /// A move has been made, which is good reason for a few more messages.
    void credit();

    [[nodiscard]] const SecureChannel& channel() const { return m_channel; }
    /// Whether some machine has answered, if only to refuse the connection.
    [[nodiscard]] bool wasReached() const { return m_wasReached; }

signals:
    void secured();
    /// Never a reason to close.
    void received(const sowstone::network::Message& message);
    /// With the reason of either end, if it gave one. Until the channel is secure, anyone may have forged that.
    void closed(std::optional<sowstone::network::CloseReason> reason);

private:
    void write(const QByteArray& line);
    void readLines();
    void take(const QByteArray& line);
    void countSecond();
    void end(std::optional<CloseReason> reason);

    QTcpSocket* m_socket;
    SecureChannel m_channel;
    QTimer m_seconds;
    int m_silentSeconds = 0;
    int m_allowance;
    bool m_wasReached = false;
    bool m_closed = false;
};

} // namespace sowstone::network
