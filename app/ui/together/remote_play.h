#pragma once

#include "app/network/network_game.h"
#include "app/ui/board/game_controller.h"

namespace sowstone {

/// Hosting, joining and the offers of a game with another machine, for the game on a board.
class RemotePlay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::GameController* game READ game WRITE setGame NOTIFY changed REQUIRED)
    /// While a guest could use it; otherwise empty.
    Q_PROPERTY(QString invitation READ invitation NOTIFY changed)
    /// As much of it as the guest must be told: only the code, where they can pick the game from a list.
    Q_PROPERTY(QString shortInvitation READ shortInvitation NOTIFY changed)
    /// How a guest uses that.
    Q_PROPERTY(QString invitationNote READ invitationNote NOTIFY changed)
    /// Whether nothing can go on until someone has used it.
    Q_PROPERTY(bool seatIsFree READ isSeatFree NOTIFY changed)
    /// Whether the router is being asked for a port, or has lent one; and why it would not, or nothing.
    Q_PROPERTY(bool internet READ usesInternet WRITE setInternet NOTIFY changed)
    Q_PROPERTY(QString internetProblem READ internetProblem NOTIFY changed)

    Q_PROPERTY(bool joining READ isJoining NOTIFY changed)
    /// Why the last try to join has failed; or empty.
    Q_PROPERTY(QString joinProblem MEMBER m_joinProblem NOTIFY changed)
    Q_PROPERTY(bool connected READ isConnected NOTIFY changed)
    /// Whether it has given up trying.
    Q_PROPERTY(bool stalled READ isStalled NOTIFY changed)
    /// Whether a guest is without its host, who may have another invitation by now.
    Q_PROPERTY(bool mayRejoin READ mayRejoin NOTIFY changed)

    Q_PROPERTY(QString opponent READ opponent NOTIFY changed)
    /// An offer of either side's, or what has become of the other player; or empty.
    Q_PROPERTY(QString news READ news NOTIFY changed)
    /// Whether the other side waits for `answer`.
    Q_PROPERTY(bool asked READ isAsked NOTIFY changed)
    Q_PROPERTY(bool mayClaim READ mayClaim NOTIFY changed)
    /// Whether the game has ended here, though its result may wait for the other machine.
    Q_PROPERTY(bool ended READ hasEnded NOTIFY changed)
    /// Each side has one offer at a time, and only while the other is there.
    Q_PROPERTY(bool mayOfferDraw READ mayOfferDraw NOTIFY changed)
    Q_PROPERTY(bool mayAskTakeBack READ mayAskTakeBack NOTIFY changed)
    /// Before the first move and after the last, either side may offer a game.
    Q_PROPERTY(bool mayOfferGame READ mayOfferGame NOTIFY changed)

public:
    using QObject::QObject;

    /// These return why not, or nothing. The player here is the setup's South.
    Q_INVOKABLE QString host(sowstone::GameSetup* setup);
    Q_INVOKABLE QString offerGame(sowstone::GameSetup* setup);
    Q_INVOKABLE void offerRematch();
    /// Gives it the clock of the game in hand, and that game's opener or, once it is over, the other side.
    Q_INVOKABLE void suggest(sowstone::GameSetup* setup) const;
    Q_INVOKABLE void answer(bool accepts) { m_network->answer(accepts); }
    Q_INVOKABLE void claim() { m_network->claim(); }

    /// Ends in the game's `opened`, or in a `joinProblem`.
    Q_INVOKABLE void join(const QString& invitation, const QString& name);
    Q_INVOKABLE void stopJoining();
    /// As `Invitation::codeIn`.
    Q_INVOKABLE static QString codeIn(const QString& typed) { return network::Invitation::codeIn(typed); }
    Q_INVOKABLE void copyInvitation() const;

    [[nodiscard]] GameController* game() const { return m_game; }
    /// Once only.
    void setGame(GameController* game);
    [[nodiscard]] QString invitation() const;
    [[nodiscard]] QString shortInvitation() const;
    [[nodiscard]] QString invitationNote() const;
    [[nodiscard]] bool usesInternet() const { return mapping() != nullptr && !mapping()->failure(); }
    void setInternet(bool wanted);
    [[nodiscard]] QString internetProblem() const;
    [[nodiscard]] bool isSeatFree() const { return hostLink() != nullptr && m_network->isSeatFree(); }
    [[nodiscard]] bool isJoining() const { return m_lookingUp || (m_network && m_network->isJoining()); }
    [[nodiscard]] bool isConnected() const { return m_network && m_network->isConnected(); }
    [[nodiscard]] bool isStalled() const { return m_network && m_network->hasGivenUp(); }
    [[nodiscard]] bool mayRejoin() const;
    [[nodiscard]] QString opponent() const { return m_network ? m_network->opponentName() : QString(); }
    [[nodiscard]] QString news() const;
    [[nodiscard]] bool isAsked() const { return replica() != nullptr && replica()->offered(); }
    [[nodiscard]] bool mayClaim() const { return replica() != nullptr && replica()->mayClaim(); }
    [[nodiscard]] bool hasEnded() const { return replica() != nullptr && replica()->link().terms.ending; }
    [[nodiscard]] bool mayOfferDraw() const { return mayOffer(network::Offer::Kind::Draw); }
    [[nodiscard]] bool mayAskTakeBack() const { return mayOffer(network::Offer::Kind::TakeBack); }
    [[nodiscard]] bool mayOfferGame() const { return mayOffer(network::Offer::Kind::NewGame); }

signals:
    void changed();
    void declined();

private:
    [[nodiscard]] bool isListed() const;
    [[nodiscard]] const network::Replica* replica() const { return m_network ? m_network->replica() : nullptr; }
    [[nodiscard]] network::HostLink* hostLink() const { return m_network ? m_network->hostLink() : nullptr; }
    [[nodiscard]] const network::PortMapping* mapping() const;
    [[nodiscard]] bool mayOffer(network::Offer::Kind kind) const;
    [[nodiscard]] network::Setup rematch() const;
    [[nodiscard]] QString describe(const network::Offer& offer, bool isOwn) const;
    void discard(qint64 id);

    QPointer<GameController> m_game;
    QPointer<network::NetworkGame> m_network; // it belongs to the game's session
    std::unique_ptr<QObject> m_lookingUp;     // asks the library whether the invitation is to an earlier game
    QString m_joinProblem;
};

} // namespace sowstone
