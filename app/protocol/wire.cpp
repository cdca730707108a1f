#include "app/protocol/wire.h"

namespace sowstone::link {
namespace {

constexpr qint64 longestGreeting = 2048;
constexpr qint64 longestReport = qint64{256} * 1024;
constexpr qint64 mostUnsent = 4 * longestReport;
constexpr int mostMessagesAtOnce = 60;
constexpr int messagesPerSecond = 10;
constexpr int messagesPerMove = 4;

} // namespace

void Wire::Retire::operator()(Wire* wire) const
{
    wire->disconnect();
    wire->close({});
    wire->deleteLater();
}

Wire::Wire(QTcpSocket* socket)
    : QObject(QCoreApplication::instance()), m_socket(socket), m_allowance(mostMessagesAtOnce),
      m_wasConnected(socket->state() == QAbstractSocket::ConnectedState)
{
    socket->setParent(this);
    socket->setReadBufferSize(longestGreeting);
    connect(socket, &QTcpSocket::connected, this, [this] { m_wasConnected = true; });
    connect(socket, &QTcpSocket::readyRead, this, &Wire::readLines);
    // Queued, so that nobody hears of it in the middle of sending.
    connect(
        socket, &QTcpSocket::errorOccurred, this,
        [this](QAbstractSocket::SocketError error) {
            m_error = error;
            close({});
        },
        Qt::QueuedConnection);
    connect(&m_beat, &QTimer::timeout, this, &Wire::beat);
    m_beat.start(std::chrono::seconds(1));
    m_silence.start();
}

void Wire::send(const Message& message)
{
    if (!m_closed && m_socket->isWritable() && m_socket->bytesToWrite() <= mostUnsent) {
        m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_socket->write(encode(message));
        m_socket->flush();
    }
}

void Wire::refuse(Refusal refusal)
{
    send(refusal);
    close(refusal);
}

void Wire::allowReports()
{
    m_socket->setReadBufferSize(longestReport);
}

void Wire::credit()
{
    m_allowance = std::min(m_allowance + messagesPerMove, mostMessagesAtOnce);
}

void Wire::readLines()
{
    while (!m_closed && m_socket->canReadLine()) {
        take(m_socket->readLine());
    }
    if (!m_closed && m_socket->bytesAvailable() >= m_socket->readBufferSize()) {
        refuse(Refusal::TooLarge);
    }
}

void Wire::take(const QByteArray& line)
{
    m_silence.start();
    const auto message = --m_allowance < 0 ? tl::unexpected(Refusal::Flood) : decode(line);
    if (!message) {
        refuse(message.error());
    } else if (const auto* refusal = std::get_if<Refusal>(&*message)) {
        close(*refusal);
    } else if (!std::holds_alternative<Ping>(*message)) {
        emit received(*message);
    }
}

void Wire::beat()
{
    m_allowance = std::min(m_allowance + messagesPerSecond, mostMessagesAtOnce);
    if (std::chrono::milliseconds(m_silence.elapsed()) > longestSilence ||
        m_socket->bytesToWrite() > mostUnsent) {
        close({});
    } else if (m_wasConnected) {
        send(Ping());
    }
}

void Wire::close(std::optional<Refusal> refusal)
{
    if (!std::exchange(m_closed, true)) {
        m_beat.stop();
        m_socket->disconnectFromHost();
        emit closed(refusal);
    }
}

} // namespace sowstone::link
