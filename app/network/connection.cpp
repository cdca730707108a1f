#include "app/network/connection.h"

namespace sowstone::network {
namespace {

constexpr qint64 longestHandshakeLine = 2048;
constexpr qint64 longestLine = qint64{384} * 1024;
constexpr qint64 mostUnsent = 4 * longestLine;
constexpr int longestSilenceSeconds = 8;
constexpr int mostMessagesAtOnce = 120;
constexpr int messagesPerSecond = 20;
constexpr int messagesPerMove = 4;

} // namespace

// Its parent deletes it if the program ends before the event loop has.
Connection::Connection(QTcpSocket* socket, SecureChannel channel)
    : QObject(QCoreApplication::instance()), m_socket(socket), m_channel(std::move(channel)),
      m_allowance(mostMessagesAtOnce)
{
    socket->setParent(this);
    socket->setReadBufferSize(longestHandshakeLine);
    connect(socket, &QTcpSocket::connected, this, [this] {
        m_wasReached = true;
        write(m_channel.hello());
    });
    connect(socket, &QTcpSocket::readyRead, this, &Connection::readLines);
    // Queued, so that nobody hears of it in the middle of sending.
    connect(
        socket, &QTcpSocket::errorOccurred, this,
        [this](QAbstractSocket::SocketError error) {
            m_wasReached = m_wasReached || error == QAbstractSocket::ConnectionRefusedError;
            end({});
        },
        Qt::QueuedConnection);
    connect(&m_seconds, &QTimer::timeout, this, &Connection::countSecond);
    m_seconds.start(std::chrono::seconds(1));
}

void Connection::send(const Message& message)
{
    write(m_channel.write(message));
}

void Connection::close(CloseReason reason)
{
    send(reason);
    end(reason);
}

void Connection::credit()
{
    m_allowance = std::min(m_allowance + messagesPerMove, mostMessagesAtOnce);
}

void Connection::write(const QByteArray& line)
{
    if (!m_closed && !line.isEmpty() && m_socket->state() == QAbstractSocket::ConnectedState) {
        m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_socket->write(line);
        m_socket->flush();
    }
}

void Connection::readLines()
{
    while (!m_closed && m_socket->canReadLine()) {
        take(m_socket->readLine());
    }
    if (!m_closed && m_socket->bytesAvailable() >= m_socket->readBufferSize()) {
        close(CloseReason::TooLarge);
    }
}

void Connection::take(const QByteArray& line)
{
    m_silentSeconds = 0;
    const bool wasSecure = m_channel.isSecure();
    const auto step = --m_allowance < 0 ? tl::unexpected(CloseReason::Flood) : m_channel.read(line);
    if (!step) {
        close(step.error());
        return;
    }
    write(step->reply);
    if (m_channel.isSecure() && !wasSecure) {
        m_socket->setReadBufferSize(longestLine);
        emit secured();
    } else if (step->message) {
        const auto* reason = std::get_if<CloseReason>(&*step->message);
        reason != nullptr ? end(*reason) : emit received(*step->message);
    }
}

/// Seconds are counted, not read from a clock, so that a program which was suspended first reads what has come.
void Connection::countSecond()
{
    m_allowance = std::min(m_allowance + messagesPerSecond, mostMessagesAtOnce);
    if (++m_silentSeconds > longestSilenceSeconds || m_socket->bytesToWrite() > mostUnsent) {
        end({});
    }
}

void Connection::end(std::optional<CloseReason> reason)
{
    if (!std::exchange(m_closed, true)) {
        m_seconds.stop();
        m_socket->disconnectFromHost();
        emit closed(reason);
    }
}

} // namespace sowstone::network
