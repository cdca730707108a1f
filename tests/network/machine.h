#pragma once

#include "app/network/network_game.h"
#include "tests/support/stored_games.h"

#include <QNetworkProxy>
#include <QTest>

namespace sowstone::test {

/// One end of a network game, with a library of its own. It shows each move at once.
struct Machine {
    explicit Machine(const QString& file, bool listed = false)
        : owner(file), network(session, listed), library(file)
    {
        session.setSaver(&saver);
        QObject::connect(&session, &Session::moved, &session, &Session::proceed);
        QObject::connect(&network, &network::NetworkGame::gaveUp, &session,
                         [this](const QString& sentence) { trouble = sentence; });
    }

    network::Invitation host(StoredGame stored)
    {
        stored.north = stored.link.isEmpty() ? Player{.remote = true} : stored.north;
        session.open(network.host(std::move(stored), "127.0.0.1").value());
        return invitation();
    }

    void join(const network::Invitation& invitation, const QString& name = "Bo")
    {
        trouble.clear();
        saver.flush();
        network.join(invitation, playerOf(name), library.linked());
    }

    /// Its first legal move, as soon as it may.
    bool move()
    {
        return QTest::qWaitFor(
            [this] {
                const std::vector<Move> legal = session.game().legalMoves();
                return !legal.empty() && session.play(session.game().ply(), legal.front());
            },
            patience);
    }

    [[nodiscard]] network::Invitation invitation() const { return network.hostLink()->invitation(); }
    [[nodiscard]] std::size_t ply() const { return session.game().ply(); }
    [[nodiscard]] const network::Replica& replica() const { return *network.replica(); }

    static constexpr int patience = 60'000;

    Library owner;
    GameSaver saver{owner};
    Session session;
    network::NetworkGame network;
    TestLibrary library;
    QString trouble;
};

/// A socket that says whatever bytes a test has it say.
class RawPeer : public QTcpSocket {
public:
    explicit RawPeer(const network::Invitation& invitation)
    {
        setProxy(QNetworkProxy::NoProxy);
        connectToHost(invitation.host, invitation.port);
        QObject::connect(this, &QTcpSocket::readyRead, this, [this] { m_heard += readAll(); });
    }

    bool hears(const QByteArray& words)
    {
        return QTest::qWaitFor([&] { return m_heard.contains(words); }, Machine::patience);
    }

private:
    QByteArray m_heard;
};

/// A guest that shakes hands and joins, and then says whatever a test has it say.
struct ScriptedGuest {
    ScriptedGuest(const network::Invitation& invitation, network::SecureChannel channel,
                  const QString& name = "Bo")
    {
        using network::Connection;
        auto* socket = new QTcpSocket;
        socket->setProxy(QNetworkProxy::NoProxy);
        connection.reset(new Connection(socket, std::move(channel)));
        QObject::connect(connection.get(), &Connection::secured,
                         [this, name] { connection->send(network::Join{name}); });
        QObject::connect(connection.get(), &Connection::received, [this](const network::Message& message) {
            isWelcome = isWelcome || std::holds_alternative<network::Welcome>(message);
        });
        QObject::connect(connection.get(), &Connection::closed,
                         [this](std::optional<network::CloseReason> reason) { refusal = reason; });
        socket->connectToHost(invitation.host, invitation.port);
        std::ignore = QTest::qWaitFor([this] { return isWelcome || refusal; }, Machine::patience);
    }
    explicit ScriptedGuest(const network::Invitation& invitation, const QString& name = "Bo")
        : ScriptedGuest(invitation, {network::Credential::Code, invitation.code.toUtf8()}, name)
    {
    }

    network::Owned<network::Connection> connection;
    bool isWelcome = false;
    std::optional<network::CloseReason> refusal;
};

} // namespace sowstone::test
