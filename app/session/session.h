#pragma once

#include "app/library/game_saver.h"
#include "app/session/clock.h"
#include "app/session/seat.h"

#include <QPointer>

#include <array>
#include <memory>

namespace sowstone {

class RemoteSeat;

/// Runs a game between two seats, with its clocks and offers, and saves all that happens before it is shown.
///
/// Whoever presents it shows a move on `moved`, and calls `proceed` when that is done. Only then does the next
/// clock start, or a machine move; a machine may think meanwhile.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);
    /// Saves the clock as it stands.
    ~Session() override;

    /// Without one, games are played but not kept.
    void setSaver(GameSaver* saver);
    /// Makes the computer's choices repeatable.
    void setSeed(quint64 seed) { m_seed = seed; }
    /// As for `CpuSeat`.
    void setLongestThought(std::chrono::milliseconds time) { m_longestThought = time; }
    /// How long the eye may rest on a position before a machine moves. No clock counts it.
    void setRest(std::chrono::milliseconds time) { m_rest.setInterval(time); }

    /// `ticket` is that of a game which the saver still holds.
    void open(StoredGame stored, std::optional<GameSaver::Ticket> ticket = {});
    /// Takes up a game that ended before its board did, as a new one without clocks or a rating.
    void playOn();

    /// A person's move, after `ply` moves. From an earlier position it costs the rating.
    tl::expected<void, Obstacle> play(std::size_t ply, const Move& move);
    void proceed();
    /// Takes moves back, or makes them again. It costs the rating.
    void goTo(std::size_t ply);
    void waiveRating();

    void resign(Side side);
    /// Ends in `ended` or `drawDeclined`. A person is asked through `drawOffered`, and declines by moving too.
    void offerDraw(Side side);
    void answerDraw(bool accepts);

    /// No clock runs and no machine moves, as while the board is out of sight.
    void setPaused(bool paused);
    /// No machine moves, though a person's clock runs on.
    void setHeld(bool held);
    /// Has the time that a running clock has spent saved.
    void keepTime();
    /// Lets one machine's move through a hold.
    void step();
    /// Asks a seat that has failed again. `command` replaces that of an engine which has none.
    void retry(const QString& command = {});

    // For a `NetworkGame`. Such a game is never paused or held: it waits only for a reason that both sides see.

    /// No clock runs and the local side cannot move while there is a `reason`, which is a sentence.
    void setWaiting(const QString& reason);
    /// Saves `StoredGame::link`, and the remote player's name if one is given.
    void setLink(const QString& link, const QString& remoteName = {});
    /// As `goTo`, with the link in the same save. The moves cannot be redone.
    void takeBack(std::size_t ply, const QString& link);
    /// Ends the game as the other machine says.
    void declare(const Outcome& outcome);
    void setTimeSpent(std::chrono::milliseconds spent);
    /// Null unless a player is remote.
    [[nodiscard]] RemoteSeat* remoteSeat() const;
    /// Whether a game with another machine goes on.
    [[nodiscard]] bool isLinked() const { return !isOver() && m_stored.players().remoteSide(); }
    [[nodiscard]] const QString& waiting() const { return m_waiting; }
    /// Whether all is saved, shown and played that there is so far.
    [[nodiscard]] bool isAtRest() const;
    [[nodiscard]] bool isKept() const { return !m_saver || !m_saver->isWriting(m_ticket); }

    [[nodiscard]] const StoredGame& stored() const { return m_stored; }
    [[nodiscard]] const Contest& game() const { return m_stored.game; }
    [[nodiscard]] bool isOver() const { return m_stored.outcome().has_value(); }
    /// Whether something has happened that is not yet saved, and so not yet announced.
    [[nodiscard]] bool isSaving() const { return m_phase == Phase::Saving; }
    /// The game must have clocks.
    [[nodiscard]] std::chrono::milliseconds timeLeft(Side side) const;
    [[nodiscard]] bool isClockRunning() const { return m_clock.isRunning(); }
    /// Who has offered a draw that is not yet answered.
    [[nodiscard]] std::optional<Side> drawOffer() const { return m_drawOffer; }
    /// Why the seat to move cannot; empty if it can. The game waits, and its clock stands.
    [[nodiscard]] const QString& failure() const { return m_failure; }
    /// As in the `Choice` of the last move.
    [[nodiscard]] std::optional<int> provenMargin() const { return m_provenMargin; }

signals:
    void opened();
    void savingBegan();
    void moved(const sowstone::Move& move);
    /// After `goTo`.
    void rewound();
    /// The game has an outcome, and its last move has been shown.
    void ended();
    void personsTurn();
    /// The game's id, its players' names or its rating have changed.
    void identityChanged();
    void clockChanged();
    void drawOffered();
    void drawDeclined();
    void failureChanged();
    void waitingChanged();
    /// A save is done or has failed, or a move has been shown: `isKept` or `isAtRest` may have become true.
    void advanced();

private:
    enum class Phase : std::uint8_t { Saving, Showing, Playing };

    [[nodiscard]] Side mover() const { return game().position().toMove(); }
    [[nodiscard]] bool isPaused() const { return m_paused && !isLinked(); }
    [[nodiscard]] bool isHeld() const { return m_held && !m_stepping && !isLinked(); }
    [[nodiscard]] Seat& seat(Side side) const { return *m_seats.at(static_cast<std::size_t>(side)); }
    void takeSeat(Side side);
    void leaveTurn();
    void reopen();
    void commit(const Seat::Choice& choice);
    void releaseRemoteSeat();
    void save();
    void saveAndAnnounce();
    void announceOnceSaved();
    void askMover();
    void beginTurn();
    void playChoiceWhenDue();
    void runClockIfDue();
    void stopClock();
    void saveClock();
    void setFailure(const QString& sentence);

    QPointer<GameSaver> m_saver;
    GameSaver::Ticket m_ticket = 0;
    StoredGame m_stored;
    std::array<std::unique_ptr<Seat>, 2> m_seats;
    quint64 m_seed;
    std::optional<std::chrono::milliseconds> m_longestThought;

    Phase m_phase = Phase::Playing;
    std::optional<Move> m_unshownMove;
    std::optional<Seat::Choice> m_choice; // a machine's, waiting for its moment
    std::optional<int> m_provenMargin;
    std::optional<Side> m_drawOffer;
    QString m_failure;
    QString m_waiting;
    bool m_paused = false;
    bool m_held = false;
    bool m_stepping = false;
    QTimer m_rest;
    Clock m_clock;
};

} // namespace sowstone
