#pragma once

#include "app/session/autosave.h"
#include "app/session/game_clock.h"
#include "app/session/pacer.h"
#include "app/session/remote_seat.h"
#include "app/session/seat.h"

#include <array>
#include <memory>

namespace sowstone {

/// Runs a game between two seats, and has all that happens saved before it is shown.
///
/// Whoever presents it shows a move on `moved`, and calls `proceed` when that is done. Only then does the next
/// clock start, or a machine move; a machine may think meanwhile.
class Session : public QObject {
    Q_OBJECT

public:
    /// A move leads from `Playing` through `Saving` and `Showing` to one of the last three.
    enum class Phase : std::uint8_t {
        Saving,
        Showing,
        Playing,
        Waiting, ///< for a seat that has failed, or for another machine; `waitingReason` says which
        Over,
    };

    explicit Session(QObject* parent = nullptr);
    /// Saves the clock as it stands.
    ~Session() override;

    /// Without one, games are played but not kept.
    void setSaver(GameSaver* saver) { m_autosave.setSaver(saver); }
    /// Makes the computer's choices repeatable.
    void setSeed(quint64 seed) { m_seed = seed; }
    /// As for `CpuSeat`.
    void setLongestThought(std::chrono::milliseconds time) { m_longestThought = time; }
    /// A game with another machine is never paused or held.
    [[nodiscard]] Pacer& pacer() { return m_pacer; }

    /// It must not be an imported one. `ticket` is that of a game which the saver still holds.
    void open(StoredGame stored, std::optional<GameSaver::Ticket> ticket = {});
    /// Takes up a game that ended before its board did, as a new one without clocks or a rating.
    void playOn();

    /// A person's move, after `ply` moves. From an earlier position it costs the rating.
    tl::expected<void, Refusal> play(std::size_t ply, const Move& move);
    void proceed();
    /// Takes moves back, or makes them again. It costs the rating.
    void goTo(std::size_t ply);
    void waiveRating();
    /// Follows the library, so that a rematch does not bring an old name back.
    void renamePlayer(const QString& name, const QString& heir);

    void resign(Side side);
    /// Ends in `ended` or `drawDeclined`. A person is asked through `drawOffered`, and declines by moving too.
    void offerDraw(Side side);
    void answerDraw(bool accepts);

    /// Has the time that a running clock has spent saved.
    void keepTime();
    /// Asks a seat that has failed again. `command` replaces that of an engine which has none.
    void retry(const QString& command = {});

    /// For the game that has just been opened.
    void setRemoteSeat(RemoteSeat& seat) { m_remote = &seat; }
    /// The seat's answer to `RemoteSeat::leave`, with the state in which the game is to be kept.
    void releaseRemoteSeat(StoredGame last);
    /// Saves the game as the remote seat has it, and then catches up with that, a move at a time.
    void mirror(StoredGame state);
    /// The remote seat may wait for something else, or its clocks have started or stopped.
    void refresh();

    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] const StoredGame& stored() const { return m_stored; }
    /// That, or the state that it has yet to catch up with.
    [[nodiscard]] const StoredGame& mirrored() const { return m_mirrored ? *m_mirrored : m_stored; }
    [[nodiscard]] const Game& game() const { return m_stored.game; }
    [[nodiscard]] bool isOver() const { return m_stored.outcome().has_value(); }
    /// Whether a game with another machine goes on.
    [[nodiscard]] bool isLinked() const { return !isOver() && m_stored.players().remoteSide(); }
    /// Whether no save is under way.
    [[nodiscard]] bool isSaved() const { return !m_autosave.isWriting(); }
    /// The game must have clocks.
    [[nodiscard]] std::chrono::milliseconds timeLeft(Side side) const;
    [[nodiscard]] std::optional<Side> runningClock() const;
    /// Who has offered a draw that is not yet answered.
    [[nodiscard]] std::optional<Side> drawOffer() const { return m_drawOffer; }
    /// Why the seat to move cannot; empty if it can.
    [[nodiscard]] const QString& failure() const { return m_turn.failure; }
    /// That, or what a game with another machine waits for; or empty.
    [[nodiscard]] QString waitingReason() const;
    /// As in the `Choice` of the last move.
    [[nodiscard]] std::optional<int> provenMargin() const { return m_turn.provenMargin; }

signals:
    void opened();
    void savingBegan();
    void moved(const sowstone::Move& move);
    /// Another move has come while one is being shown, and a clock is running.
    void hurried();
    /// The game stands at another position, which no single move has led to.
    void rewound();
    /// The game has an outcome, and its last move has been shown.
    void ended();
    void personsTurn();
    /// The game's id, its players' names or its rating have changed.
    void identityChanged();
    void clockChanged();
    void drawOffered();
    void drawDeclined();
    /// It has begun or ceased to wait, or has another reason.
    void waitingChanged();
    /// `isSaved` may have become true.
    void saveAttempted();

private:
    /// What lasts no longer than the position on the board.
    struct Turn {
        std::optional<Move> unshownMove{}; ///< which led here
        std::optional<int> provenMargin{};
        std::optional<Seat::Choice> choice{}; ///< a machine's, waiting for its moment
        QString failure{};
    };

    [[nodiscard]] Side mover() const { return game().position().toMove(); }
    [[nodiscard]] Seat& seat(Side side) const { return *m_seats.at(static_cast<std::size_t>(side)); }
    [[nodiscard]] bool isBusy() const { return m_phase == Phase::Saving || m_phase == Phase::Showing; }
    [[nodiscard]] bool isMirroring() const { return m_remote != nullptr; }

    void takeSeat(Side side);
    void leaveTurn();
    void leaveRemoteSeat();
    void reopen();
    void unseatRemotePlayer();

    void commit(const Seat::Choice& choice);
    void declare(const Outcome& outcome);
    void saveAndShow();
    void showOnceSaved();
    [[nodiscard]] bool catchUp();

    void askMover();
    void beginTurn();
    [[nodiscard]] Phase restingPhase() const;
    void pace();

    StoredGame m_stored;
    Phase m_phase = Phase::Playing;
    Turn m_turn;
    std::optional<Side> m_drawOffer;
    QString m_announcedReason;

    std::array<std::unique_ptr<Seat>, 2> m_seats;
    quint64 m_seed;
    std::optional<std::chrono::milliseconds> m_longestThought;
    RemoteSeat* m_remote = nullptr;
    std::optional<StoredGame> m_mirrored; // while the board has yet to catch up with it

    Autosave m_autosave{m_stored};
    GameClock m_clock{m_stored};
    Pacer m_pacer;
};

} // namespace sowstone
