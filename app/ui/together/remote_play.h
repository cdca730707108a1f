#pragma once

#include "app/session/network_game.h"
#include "app/ui/board/game_controller.h"

namespace sowstone {

/// Hosting and joining, for the game on a board.
class RemotePlay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::GameController* game READ game WRITE setGame NOTIFY changed REQUIRED)
    /// While a guest could use it; otherwise empty.
    Q_PROPERTY(QString invitation READ invitation NOTIFY changed)
    /// This machine's other addresses, such as that of a VPN.
    Q_PROPERTY(QString otherAddresses READ otherAddresses NOTIFY changed)
    Q_PROPERTY(bool joining READ isJoining NOTIFY changed)
    Q_PROPERTY(bool connected READ isConnected NOTIFY changed)
    /// Whether it has given up trying.
    Q_PROPERTY(bool stalled READ isStalled NOTIFY changed)
    /// Who asks to be let in without the code; empty if nobody does.
    Q_PROPERTY(QString knocker READ knocker NOTIFY changed)
    /// What the other side has asked, and waits to have answered.
    Q_PROPERTY(bool asksTakeBack READ asksTakeBack NOTIFY changed)
    Q_PROPERTY(bool asksRematch READ asksRematch NOTIFY changed)
    Q_PROPERTY(bool offeredRematch READ hasOfferedRematch NOTIFY changed)

public:
    using QObject::QObject;

    /// These return why not, or nothing. The host is the setup's South.
    Q_INVOKABLE QString host(sowstone::GameSetup* setup);
    Q_INVOKABLE QString join(const QString& invitation, const QString& name);
    Q_INVOKABLE void stopJoining();
    Q_INVOKABLE void copyInvitation() const;
    Q_INVOKABLE void answerKnock(bool consents);
    Q_INVOKABLE void offerRematch() { m_network->offer(link::Offer::Kind::Rematch); }
    Q_INVOKABLE void answer(bool accepts) { m_network->answer(accepts); }

    [[nodiscard]] GameController* game() const { return m_game; }
    /// Once only.
    void setGame(GameController* game);
    [[nodiscard]] QString invitation() const;
    [[nodiscard]] QString otherAddresses() const;
    [[nodiscard]] bool isJoining() const { return m_lookingUp || (m_network && m_network->isJoining()); }
    [[nodiscard]] bool isConnected() const { return m_network && m_network->isConnected(); }
    [[nodiscard]] bool isStalled() const { return m_network && m_network->hasGivenUp(); }
    [[nodiscard]] QString knocker() const;
    [[nodiscard]] bool asksTakeBack() const
    {
        return m_network && m_network->offered() == link::Offer::Kind::TakeBack;
    }
    [[nodiscard]] bool asksRematch() const
    {
        return m_network && m_network->offered() == link::Offer::Kind::Rematch;
    }
    [[nodiscard]] bool hasOfferedRematch() const
    {
        return m_network && m_network->ownOffer() == link::Offer::Kind::Rematch;
    }

signals:
    void changed();
    void declined();
    void troubled(const QString& sentence);

private:
    void followGame();

    QPointer<GameController> m_game;
    QPointer<NetworkGame> m_network;      // it belongs to the game's session
    qint64 m_unusedGame = 0;              // hosted, and never joined
    std::unique_ptr<QObject> m_lookingUp; // asks the library whether the invitation is to an earlier game
};

} // namespace sowstone
