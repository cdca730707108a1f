#pragma once

#include "app/session/network_game.h"
#include "tests/support/stored_games.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTest>

namespace sowstone::test {

/// One end of a network game, with a library of its own. It shows each move at once.
struct Machine {
    explicit Machine(const QString& file, bool asksConsent = false)
        : owner(file), network(session, asksConsent), library(file)
    {
        session.setSaver(&saver);
        QObject::connect(&session, &Session::moved, &session, &Session::proceed);
        for (const auto said : {&NetworkGame::gaveUp, &NetworkGame::troubled}) {
            QObject::connect(&network, said, &session, [this](const QString& sentence) { trouble = sentence; });
        }
    }

    link::Invitation host(StoredGame stored)
    {
        session.open(network.host(std::move(stored), "127.0.0.1").value());
        return *link::Invitation::parse(network.invitation());
    }

    /// Its first legal move, as soon as it may.
    bool move()
    {
        return QTest::qWaitFor([this] {
            const std::vector<Move> legal = session.game().legalMoves();
            return !legal.empty() && session.play(session.game().ply(), legal.front());
        });
    }

    [[nodiscard]] std::size_t ply() const { return session.game().ply(); }

    Library owner;
    GameSaver saver{owner};
    Session session;
    NetworkGame network;
    TestLibrary library;
    QString trouble;
};

/// A peer that says whatever a test has it say.
class RawPeer : public QTcpSocket {
public:
    explicit RawPeer(const link::Invitation& invitation)
    {
        setProxy(QNetworkProxy::NoProxy);
        connectToHost(invitation.host, invitation.port);
        QObject::connect(this, &QTcpSocket::readyRead, this, [this] { m_heard += readAll(); });
    }

    void say(const link::Message& message) { write(link::encode(message)); }
    bool hears(const QByteArray& words)
    {
        return QTest::qWaitFor([&] { return m_heard.contains(words); });
    }

private:
    QByteArray m_heard;
};

} // namespace sowstone::test
