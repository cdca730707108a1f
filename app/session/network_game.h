#pragma once

#include "app/session/referee.h"
#include "app/session/remote_connection.h"
#include "app/session/session.h"

namespace sowstone {

/// Keeps the game of a session in step with that on another machine, whenever the session has one with a link.
///
/// Each side saves before it tells, and tells all that it has each time. So after a cut or a kill the one that
/// is behind catches up from the next report, and there is nothing else to recover.
class NetworkGame : public QObject {
    Q_OBJECT

public:
    using Offer = link::Offer;

    /// Only one that `asksConsent` is found on the local network, and lets in a guest without the code.
    NetworkGame(Session& session, bool asksConsent, QObject* parent = nullptr);

    /// Opens the port for a new game, or for one that it has hosted before, and returns the game for the
    /// session to open. In a new one North is the guest. With no address it listens on all. The error is a
    /// sentence.
    tl::expected<StoredGame, QString> host(StoredGame stored, const QString& address = {}, quint16 port = 0);
    /// Ends in the session's `opened`, or in `gaveUp`.
    void join(const link::Invitation& invitation, const Player& guest);
    /// Lets go of the network.
    void leave();
    /// After `gaveUp`.
    void reconnect();

    void offer(Offer::Kind kind);
    /// The other side's, but for a draw, which the session asks about.
    [[nodiscard]] std::optional<Offer::Kind> offered() const;
    void answer(bool accepts);
    [[nodiscard]] std::optional<Offer::Kind> ownOffer() const;

    /// For the guest to type; empty unless this machine hosts.
    [[nodiscard]] QString invitation() const;
    [[nodiscard]] bool awaitsGuest() const { return m_link && m_link->token.isEmpty(); }
    [[nodiscard]] bool isJoining() const { return m_guest.has_value(); }
    [[nodiscard]] bool isConnected() const { return m_connection && m_connection->isUp(); }
    [[nodiscard]] bool hasGivenUp() const { return m_link && !m_connection; }
    /// Whether both sides know how the game has ended.
    [[nodiscard]] bool isSettled() const { return m_session.stored().link.isEmpty(); }
    [[nodiscard]] link::Doorway* doorway() const { return m_connection ? m_connection->doorway() : nullptr; }

signals:
    void changed();
    /// The other side has turned down a take-back or a rematch.
    void declined();
    /// Something that the player should hear of. The game waits for another connection.
    void troubled(const QString& sentence);
    /// The same, where nothing more is tried.
    void gaveUp(const QString& sentence);

private:
    void followSession();
    void use(RemoteConnection::Pointer connection);
    void takeSeat(const link::Welcome& welcome);
    void hear(const link::Report& report);
    void advance();
    bool obey(const Ruling& ruling);
    void weighOffers();
    void decline();
    void takeBack(Side asker, int ply);
    void beginRematch();
    void saveLink();
    void publish();

    [[nodiscard]] const StoredGame& stored() const { return m_session.stored(); }
    [[nodiscard]] Side remoteSide() const { return *stored().players().remoteSide(); }

    Session& m_session;
    bool m_asksConsent;
    RemoteConnection::Pointer m_connection;
    std::optional<LinkState> m_link; // that of the session's game
    std::optional<Player> m_guest;   // who is joining, until there is a game
    std::optional<link::Report> m_theirs;
    std::optional<Offer> m_offered;    // theirs, while it waits for an answer
    std::optional<Offer> m_turnedDown; // their last, which they cannot make again at once
    QString m_trouble;
    bool m_adoptsTheirClock = false;
    QTimer m_soon;
};

} // namespace sowstone
