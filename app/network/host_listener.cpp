#include "app/network/host_listener.h"

#include <QNetworkProxy>

namespace sowstone::network {

HostListener::HostListener(Admit admit) : m_admit(std::move(admit))
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, &HostListener::accept);
}

tl::expected<quint16, QString> HostListener::open(const QHostAddress& address, quint16 port)
{
    if (!m_server.listen(address, port)) {
        return tl::unexpected(
            tr("Could not open port %1 for a guest: %2.").arg(QString::number(port), m_server.errorString()));
    }
    return m_server.serverPort();
}

void HostListener::close()
{
    m_server.close();
    m_callers.clear();
}

void HostListener::setSecrets(const QString& code, const QByteArray& key)
{
    m_code = code;
    m_key = key;
    while (!m_callers.empty()) {
        m_callers.front()->close(CloseReason::Busy);
    }
}

void HostListener::accept()
{
    constexpr std::size_t mostCallers = 16;
    while (QTcpSocket* socket = m_server.nextPendingConnection()) {
        // The oldest makes room, so that holding connections open keeps no guest out.
        if (m_callers.size() == mostCallers) {
            m_callers.front()->close(CloseReason::Busy);
        }
        SecureChannel channel({m_code.toUtf8(), m_key, [this] { return allowsTry(); }});
        const auto caller = m_callers.emplace(m_callers.end(), new Connection(socket, std::move(channel)));
        connect(caller->get(), &Connection::received, this,
                [this, caller](const Message& message) { hear(caller, message); });
        connect(caller->get(), &Connection::closed, this, [this, caller](std::optional<CloseReason> reason) {
            if (reason == CloseReason::WrongCode && allowsTry()) {
                m_wrongCodes.emplace_back(std::chrono::minutes(1));
            }
            m_callers.erase(caller);
        });
    }
}

void HostListener::hear(Callers::iterator caller, const Message& message)
{
    const auto* join = std::get_if<Join>(&message);
    if (join == nullptr) {
        (*caller)->close(CloseReason::Malformed);
        return;
    }
    Owned<Connection> connection = std::move(*caller);
    connection->disconnect(this);
    m_callers.erase(caller);
    m_admit(std::move(connection), *join);
}

bool HostListener::allowsTry()
{
    std::erase_if(m_wrongCodes, std::mem_fn(&QDeadlineTimer::hasExpired));
    return m_wrongCodes.size() < mostWrongCodesAMinute;
}

} // namespace sowstone::network
