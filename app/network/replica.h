#pragma once

#include "app/network/turn_clock.h"

#include <tl/expected.hpp>

namespace sowstone::network {

/// One machine's copy of a network game. It has no socket, file or timer, so a simulation can drive two.
///
/// The host orders events: its report is the game. The guest's moves, answers and endings stand until the
/// host's report has them, or has something else in their place. Its owner must save `stored` before it sends
/// `report`, and send that before any `heartbeat`.
class Replica {
public:
    /// `stored` has a remote player, and `link` as its link.
    Replica(StoredGame stored, LinkState link, Time now);

    /// Every other call takes place at the last `now`.
    void advance(Time now);
    /// The program was not running for this long before the game was opened.
    void addTimeApart(Time time) { m_presence.addTimeApart(time); }
    /// This copy may be out of date. It takes the other side's word at their next meeting.
    void markRestored();
    void setRemoteName(const QString& name);
    void disconnect();
    /// After an error nothing has changed. `Diverged` means that the other side knows more than this one could
    /// have forgotten.
    tl::expected<void, CloseReason> receive(const Report& theirs);
    void receive(const Heartbeat& beat);

    // What the local side does. Whatever does not fit the game as it stands is ignored.
    void play(const Move& move);
    void moveShown();
    void resign();
    /// To offer what the other side has offered is to accept that.
    void offer(Offer::Kind kind, const Setup& setup = {});
    void answer(bool accepts);
    void claim();

    /// As the library is to keep it: without an ending that is not recorded, and without a link once settled.
    [[nodiscard]] StoredGame stored() const;
    [[nodiscard]] Report report() const;
    [[nodiscard]] Heartbeat heartbeat() const;

    [[nodiscard]] const LinkState& link() const { return m_link; }
    [[nodiscard]] const Setup& setup() const { return m_setup; }
    [[nodiscard]] const Game& game() const { return m_stored.game; }
    [[nodiscard]] Players players() const { return m_stored.players(); }
    [[nodiscard]] Side remoteSide() const { return *players().remoteSide(); }
    /// Whether it has a report of the other side's, from the present connection.
    [[nodiscard]] bool isConnected() const { return m_theirs.has_value(); }
    /// Whether this side has seen the other go, or fall silent.
    [[nodiscard]] bool isAway() const { return m_presence.absence().sawOtherGo; }
    [[nodiscard]] bool isRecorded() const { return m_recorded; }
    /// Whether both sides have recorded the same ending.
    [[nodiscard]] bool isSettled() const { return m_settled; }
    [[nodiscard]] bool mayClaim() const;
    [[nodiscard]] bool mayOffer(Offer::Kind kind) const;
    /// The other side's, while it waits for an answer.
    [[nodiscard]] std::optional<Offer> offered() const;
    /// Whether the other side has turned an offer down since this was last asked.
    [[nodiscard]] bool takeDeclined() { return std::exchange(m_declined, false); }

    /// The game must have clocks.
    [[nodiscard]] Time timeLeft(Side side) const;
    [[nodiscard]] std::optional<Side> runningClock() const;

private:
    using Merged = tl::expected<void, CloseReason>;

    [[nodiscard]] Side localSide() const { return opponent(remoteSide()); }
    [[nodiscard]] Terms& terms() { return m_link.terms; }
    [[nodiscard]] const std::optional<Outcome>& ending() const { return m_link.terms.ending; }
    [[nodiscard]] int ply() const { return static_cast<int>(game().ply()); }
    [[nodiscard]] std::optional<Move> legalMove(const QString& written) const;
    [[nodiscard]] std::optional<StoredGame> gameOf(const Setup& setup) const;
    [[nodiscard]] std::optional<int> lastTurnOf(Side side, int before) const;
    [[nodiscard]] bool isOffered(Offer::Kind kind, const Setup& setup) const;
    [[nodiscard]] bool stands(const Offer& offer, Side maker) const;

    void append(const Move& move, Time left);
    void cutTo(int ply);
    void beginTurn(Time spent = {});
    void end(const Outcome& outcome);
    void reopen();
    void beginGame(StoredGame next, int number);
    void enact(const Offer& offer, Side maker);
    void declineWhatHasLapsed();

    // In replica_merge.cpp.
    [[nodiscard]] Merged merge(const Report& theirs);
    [[nodiscard]] Merged restoreFrom(const Report& theirs);
    [[nodiscard]] Merged mergeAsHost(const Report& guest);
    [[nodiscard]] Merged mergeAsGuest(const Report& host);
    [[nodiscard]] Merged followHostsOrder(const Report& host);
    [[nodiscard]] Merged takeMoves(const Report& theirs);
    [[nodiscard]] Time leftAfterTheirMove(const Report& theirs);
    [[nodiscard]] Merged takeEnding(const Terms& theirs);
    std::optional<Offer> takeAnswer(const Terms& theirs);
    [[nodiscard]] std::optional<std::pair<Offer, Side>> agreedOffer(Offer::Kind kind, const Terms& host) const;
    [[nodiscard]] bool isJustified(const Outcome& outcome, const Terms& theirs) const;

    // In replica_secrets.cpp.
    [[nodiscard]] bool hasUnreportedMove() const { return m_moves.size() < ply(); }
    /// Returns whether the move is one of a choice that both make at once.
    bool playInSecret(const Move& move, Time left);
    [[nodiscard]] Merged takeSeal(const Report& theirs);
    /// Holds the other side to its seal or its reply.
    [[nodiscard]] Merged takeMove(const Move& move, const Report& theirs);
    void dropUnreportedMove();
    void forgetSecrets();

    StoredGame m_stored; // with every move, and with no declared end
    LinkState m_link;
    Setup m_setup;
    QStringList m_moves; // in the notation, without one that is still secret
    bool m_recorded;
    bool m_settled = false;
    bool m_declined = false;
    Time m_unconfirmedFor{0};

    std::optional<Terms> m_theirs;
    Presence m_presence;
    qint64 m_echo = 0;
    std::optional<TurnClock> m_clock; // while a game with clocks goes on
};

} // namespace sowstone::network
