#pragma once

#include "app/network/guest_link.h"
#include "app/network/host_link.h"
#include "app/network/real_time.h"
#include "app/network/replica.h"
#include "app/session/session.h"

namespace sowstone::network {

/// The remote seat of a session, whenever that has a game with a link. It joins a `Replica` to the session, to
/// the other machine and to the real time.
///
/// Each side saves before it tells, and tells all that it has each time. So after a cut or a kill the one that
/// is behind catches up from the next report, and there is nothing else to recover.
class NetworkGame : public QObject, public RemoteSeat {
    Q_OBJECT

public:
    /// Only one that is `listed` is found on the local network.
    NetworkGame(Session& session, bool listed, QObject* parent = nullptr);
    ~NetworkGame() override;

    /// Opens the port for a new game, or for one that it has hosted before, and returns the game for the
    /// session to open. Its remote player is the guest. With no address it listens on all. The error is a
    /// sentence.
    tl::expected<StoredGame, QString> host(StoredGame stored, const QString& address = {}, quint16 port = 0);
    /// Ends in the session's `opened`, or in `gaveUp`. `linked` are the stored games with another machine, one
    /// of which the invitation may be to.
    void join(const Invitation& invitation, const Player& guest, const QList<StoredGame>& linked);
    /// Lets go of the network.
    void leave() override;
    /// After `gaveUp`.
    void reconnect();

    /// These are as for `Replica`.
    void play(const Move& move) override;
    void resign() override;
    void offerDraw() override { offer(Offer::Kind::Draw); }
    void offer(Offer::Kind kind, const Setup& setup = {});
    void answer(bool accepts) override;
    void claim();
    void moveShown() override;
    void keepTime() override;

    [[nodiscard]] std::optional<QString> waiting() const override;
    [[nodiscard]] std::chrono::milliseconds timeLeft(Side side) const override;
    [[nodiscard]] std::optional<Side> runningClock() const override { return m_replica->runningClock(); }

    /// Null unless the session has a game with a link.
    [[nodiscard]] const Replica* replica() const { return m_replica ? &*m_replica : nullptr; }
    /// Null unless this machine listens.
    [[nodiscard]] HostLink* hostLink() const { return qobject_cast<HostLink*>(m_link.get()); }
    [[nodiscard]] bool isConnected() const { return m_replica && m_replica->isConnected(); }
    [[nodiscard]] bool isJoining() const { return m_joining.has_value(); }
    [[nodiscard]] bool hasGivenUp() const { return m_replica && !m_link; }
    /// Whether the other side has said that it is going, and has not come back.
    [[nodiscard]] bool hasOtherLeft() const { return m_otherLeft; }
    [[nodiscard]] bool awaitsGuest() const { return m_replica && remoteName().isEmpty(); }
    /// Whether a host would let in anyone who has the code.
    [[nodiscard]] bool isSeatFree() const
    {
        return awaitsGuest() || (m_replica && m_replica->link().terms.restored);
    }
    /// As the board shows it.
    [[nodiscard]] QString opponentName() const;

signals:
    void changed();
    /// The other side has turned an offer down.
    void declined();
    /// Nothing more is tried.
    void gaveUp(const QString& sentence);
    /// The library's game `id` was left before it had a guest, or gave way to another before its first move.
    void gameUnused(qint64 id);

private:
    struct Joining {
        Player guest;
        QList<StoredGame> linked;
    };
    /// What `changed` has last told of, apart from the report.
    struct Status {
        bool connected = false;
        bool away = false;
        bool mayClaim = false;
        std::optional<Offer> offered{};
        std::optional<Side> runningClock{};

        friend bool operator==(const Status&, const Status&) = default;
    };

    [[nodiscard]] QString remoteName() const { return m_replica->players()[m_replica->remoteSide()].name; }
    [[nodiscard]] Welcome welcome() const;
    [[nodiscard]] tl::expected<void, QString> listen(const LinkState& link);
    void dial(const SeatSecrets& secrets, GuestLink::Call call);
    void use(Owned<PeerLink> link);

    void followSession();
    void takeSeat(const Welcome& welcome);
    void hear(const Message& message);
    void lose(std::optional<CloseReason> reason, const QString& sentence, bool final);

    template<class Change>
    void apply(const Change& change);
    void tick() { m_replica->advance(m_time.read()); }
    void save();
    void openNextGame();
    void tell();
    void answerForMachine();
    [[nodiscard]] Status status() const;
    void publish();

    Session& m_session;
    bool m_listed;
    std::optional<Replica> m_replica;
    Owned<PeerLink> m_link;
    std::optional<Joining> m_joining;
    QString m_typedCode;         // with which a stored game is being joined again
    bool m_opensOwnGame = false; // the session is opening one for this same link

    Report m_saved; // as the last save had it
    Status m_published;
    QString m_trouble;
    bool m_otherLeft = false;

    RealTime m_time;
    QTimer m_heartbeat;
    QTimer m_timeKeeping;
};

} // namespace sowstone::network
