#pragma once

#include "app/network/connection.h"

#include <QDeadlineTimer>
#include <QTcpServer>

#include <deque>
#include <list>

namespace sowstone::network {

/// A host's open port. It takes each caller through the handshake, and hands on those who have passed it.
class HostListener : public QObject {
    Q_OBJECT

public:
    /// Over all addresses, since a guesser may have many.
    static constexpr std::size_t mostWrongCodesAMinute = 5;

    using Admit = std::function<void(Owned<Connection>, const Join&)>;

    explicit HostListener(Admit admit);

    /// With port 0 it takes any. Returns the port, or a sentence.
    tl::expected<quint16, QString> open(const QHostAddress& address, quint16 port);
    void close();
    /// Handshakes that began under other secrets are ended.
    void setSecrets(const QString& code, const QByteArray& key);

private:
    using Callers = std::list<Owned<Connection>>;

    void accept();
    void hear(Callers::iterator caller, const Message& message);
    [[nodiscard]] bool allowsTry();

    Admit m_admit;
    QTcpServer m_server;
    QString m_code;
    QByteArray m_key;
    Callers m_callers;
    std::deque<QDeadlineTimer> m_wrongCodes; // until each is a minute old
};

} // namespace sowstone::network
