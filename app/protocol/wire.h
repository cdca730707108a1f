#pragma once

#include "app/protocol/link_messages.h"

#include <QElapsedTimer>
#include <QTcpSocket>
#include <QTimer>

#include <memory>

namespace sowstone::link {

/// One connection, as messages. It closes itself if the other end falls silent, or sends what is malformed, too
/// large or too much, so that no peer can cost more than a bounded share of memory and time.
class Wire : public QObject {
    Q_OBJECT

public:
    /// A wire may be let go of while it is delivering a message.
    struct Retire {
        void operator()(Wire* wire) const;
    };
    using Pointer = std::unique_ptr<Wire, Retire>;

    static constexpr std::chrono::seconds longestSilence{8};

    /// It takes the socket, which may still be connecting.
    [[nodiscard]] static Pointer over(QTcpSocket* socket) { return Pointer(new Wire(socket)); }

    void send(const Message& message);
    /// Says why, and ends in `closed`.
    void refuse(Refusal refusal);
    /// Until then, messages may be only as long as a greeting.
    void allowReports();
    /// A move has been made, which is good reason for a few more messages.
    void credit();

    [[nodiscard]] QHostAddress peer() const { return m_socket->peerAddress(); }
    [[nodiscard]] bool wasConnected() const { return m_wasConnected; }
    [[nodiscard]] QAbstractSocket::SocketError error() const { return m_error; }

signals:
    /// Never a ping or a refusal.
    void received(const sowstone::link::Message& message);
    /// With the refusal of either end, if there was one.
    void closed(std::optional<sowstone::link::Refusal> refusal);

private:
    explicit Wire(QTcpSocket* socket);

    void readLines();
    void take(const QByteArray& line);
    void beat();
    void close(std::optional<Refusal> refusal);

    QTcpSocket* m_socket;
    QTimer m_beat;
    QElapsedTimer m_silence;
    int m_allowance;
    bool m_wasConnected = false;
    bool m_closed = false;
    QAbstractSocket::SocketError m_error = QAbstractSocket::SocketTimeoutError;
};

} // namespace sowstone::link
