#pragma once

#include "app/session/session.h"
#include "app/settings/settings.h"
#include "app/ui/board/board_presenter.h"
#include "app/ui/board/game_setup.h"

namespace sowstone {

/// Presents a `Session` on a board, and hands it what the person does there.
class GameController : public sowstone::BoardPresenter {
    Q_OBJECT
    QML_ELEMENT
    /// Where `resume` looks.
    Q_PROPERTY(sowstone::Library* library READ library WRITE setLibrary NOTIFY libraryChanged)
    /// Without one, games are played but not kept.
    Q_PROPERTY(sowstone::GameSaver* saver READ saver WRITE setSaver NOTIFY libraryChanged)
    /// Where the commands of a stored game's outside engines are found.
    Q_PROPERTY(sowstone::Settings* settings MEMBER m_settings NOTIFY libraryChanged)
    /// Who is at the screen. A finished game of others does not call anyone "you".
    Q_PROPERTY(QString viewer MEMBER m_viewer NOTIFY changed)
    /// Clocks and machines wait while this is set: for instance, while another view covers the board.
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY pausedChanged)
    Q_PROPERTY(bool halted READ isHalted WRITE setHalted NOTIFY changed)
    Q_PROPERTY(double gameId READ gameIdForQml NOTIFY changed)
    /// The players, as `start` takes them.
    Q_PROPERTY(QString south READ south NOTIFY changed)
    Q_PROPERTY(QString north READ north NOTIFY changed)
    Q_PROPERTY(bool hotSeat READ isHotSeat NOTIFY changed)
    /// Whether one person plays the computer or an outside engine.
    Q_PROPERTY(bool againstCpu READ isAgainstCpu NOTIFY changed)
    /// Whether two machines play, and have not finished.
    Q_PROPERTY(bool watching READ isWatching NOTIFY changed)
    /// Whether one side plays at another machine; whether that is South; and whether such a game goes on.
    Q_PROPERTY(bool remote READ isRemote NOTIFY changed)
    Q_PROPERTY(bool remoteSouth READ isRemoteSouth NOTIFY changed)
    /// Against a machine, or someone at another one.
    Q_PROPERTY(bool onlyPersonIsNorth READ onlyPersonIsNorth NOTIFY changed)
    Q_PROPERTY(bool linked READ isLinked NOTIFY changed)
    /// The uid of the tournament that the game was paired in, or empty.
    Q_PROPERTY(QString tournament READ tournament NOTIFY changed)
    /// Such as "family game", or "rated" while a rating is at stake; or empty.
    Q_PROPERTY(QString kindName READ kindName NOTIFY changed)
    /// As `StoredGame::isFriendly`.
    Q_PROPERTY(bool friendly READ isFriendly NOTIFY changed)
    Q_PROPERTY(bool underWay READ isUnderWay NOTIFY changed)
    /// Whether the game is for looking through: it is finished, or has no person in it.
    Q_PROPERTY(bool replay READ isReplay NOTIFY changed)
    /// Whether the result is still to come and will move a rating.
    Q_PROPERTY(bool ratingAtStake READ ratingAtStake NOTIFY changed)
    /// Whether the computer made the move that led here, against a person.
    Q_PROPERTY(bool afterCpuMove READ isAfterCpuMove NOTIFY changed)
    /// Whether a move waits to be saved before it is shown.
    Q_PROPERTY(bool saving READ isSaving NOTIFY changed)
    Q_PROPERTY(QString failure READ failure NOTIFY changed)
    /// Why the coach is off; empty while it is not.
    Q_PROPERTY(QString helpRefusal READ helpRefusal NOTIFY changed)
    Q_PROPERTY(bool canConcede READ canConcede NOTIFY changed)
    /// Whether the game has ended with stones still to sow.
    Q_PROPERTY(bool canPlayOn READ canPlayOn NOTIFY changed)
    Q_PROPERTY(bool canRestart READ canRestart NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    /// Who would resign or offer a draw, and to whom.
    Q_PROPERTY(QString conceder READ conceder NOTIFY changed)
    Q_PROPERTY(QString concedersOpponent READ concedersOpponent NOTIFY changed)

public:
    explicit GameController(QObject* parent = nullptr);

    /// These end in `begun`, or return why the game cannot start.
    Q_INVOKABLE QString begin(sowstone::GameSetup* setup);
    Q_INVOKABLE QString start(const QString& rules, const QString& south, const QString& north, bool southFirst,
                              const QString& position = {});
    /// Goes on from what another `board` shows, as `playedOnFrom`. Returns why not, or nothing.
    Q_INVOKABLE QString playOnFrom(sowstone::BoardPresenter* board, const QString& south, const QString& north);
    /// Takes up a game of the library where it stood. Ends in `opened`, `recordFound` or `gameNotFound`.
    Q_INVOKABLE void resume(qint64 id);
    /// The same for a game that was on this board before, and may never have been saved.
    Q_INVOKABLE void restore(const sowstone::GameSnapshot& earlier);
    Q_INVOKABLE void stopResuming() { m_resuming.reset(); }
    void open(StoredGame stored, std::optional<GameSaver::Ticket> ticket = {});
    /// Leaves the board without a game.
    Q_INVOKABLE void close();
    Q_INVOKABLE void restart();
    Q_INVOKABLE void playOn() { m_session.playOn(); }

    void play(int cell) override;
    /// Against the computer these go on to a person's turn.
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    /// Takes the game off the leaderboard, which lets its players take moves back.
    Q_INVOKABLE void waiveRating() { m_session.waiveRating(); }
    /// These speak for the `conceder`.
    Q_INVOKABLE void resign();
    Q_INVOKABLE void offerDraw();
    Q_INVOKABLE void answerDraw(bool accepts) { m_session.answerDraw(accepts); }
    /// Shows the next move. At the latest, it lets two halted machines make one.
    Q_INVOKABLE void step();
    /// After a `failure`.
    Q_INVOKABLE void retry();
    /// Has a running clock saved as it stands.
    Q_INVOKABLE void keepTime() { m_session.keepTime(); }
    /// Makes the computer's choices repeatable.
    Q_INVOKABLE void setSeed(quint64 seed) { m_session.setSeed(seed); }

    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] const StoredGame& subject() const override { return m_session.stored(); }
    [[nodiscard]] Players players() const override;
    [[nodiscard]] QString failure() const override { return m_session.waitingReason(); }
    [[nodiscard]] bool isHalted() const override { return m_halted; }
    void setHalted(bool halted);
    [[nodiscard]] std::optional<int> provenMargin() const override;

    [[nodiscard]] Library* library() const { return m_library; }
    void setLibrary(Library* library);
    [[nodiscard]] GameSaver* saver() const { return m_saver; }
    void setSaver(GameSaver* saver);
    [[nodiscard]] bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    [[nodiscard]] qint64 gameId() const { return subject().id; }
    [[nodiscard]] double gameIdForQml() const { return static_cast<double>(gameId()); }
    [[nodiscard]] QString south() const { return subject().south.toString(); }
    [[nodiscard]] QString north() const { return subject().north.toString(); }
    [[nodiscard]] bool isHotSeat() const { return subject().south.isPerson() && subject().north.isPerson(); }
    [[nodiscard]] bool isAgainstCpu() const { return players().isPersonAgainstCpu(); }
    [[nodiscard]] bool isWatching() const { return goesOn() && !players().hasPerson() && !isRemote(); }
    [[nodiscard]] bool isRemote() const { return players().remoteSide().has_value(); }
    [[nodiscard]] bool onlyPersonIsNorth() const { return players().onlyPerson() == Side::North; }
    [[nodiscard]] bool isRemoteSouth() const { return subject().south.remote; }
    [[nodiscard]] bool isLinked() const { return m_session.isLinked(); }
    [[nodiscard]] QString tournament() const;
    [[nodiscard]] QString kindName() const;
    [[nodiscard]] bool isFriendly() const { return subject().isFriendly(); }
    [[nodiscard]] bool isUnderWay() const { return goesOn() && livePly() > 0; }
    [[nodiscard]] bool isReplay() const { return !goesOn() || !players().hasPerson(); }
    [[nodiscard]] bool ratingAtStake() const { return goesOn() && subject().isRated(); }
    [[nodiscard]] bool isAfterCpuMove() const;
    [[nodiscard]] bool isSaving() const { return m_session.phase() == Session::Phase::Saving; }
    [[nodiscard]] QString helpRefusal() const;
    [[nodiscard]] bool canConcede() const;
    [[nodiscard]] bool canPlayOn() const;
    [[nodiscard]] bool canRestart() const { return subject().policy().allowsRestart; }
    [[nodiscard]] bool canUndo() const { return players().turnBefore(game()).has_value(); }
    [[nodiscard]] bool canRedo() const { return game().canRedo(); }
    [[nodiscard]] QString conceder() const;
    [[nodiscard]] QString concedersOpponent() const;

signals:
    void libraryChanged();
    void pausedChanged();
    /// The game that has just been opened was set up anew.
    void begun();
    /// An imported game is for a study, and the board stays as it is.
    void recordFound(const sowstone::GameSnapshot& record);
    void gameNotFound();
    /// The computer is about to play under these rules, and would be glad to know them.
    void learningWanted(const QString& rules);
    /// The top level is about to think under these rules, and would be glad of endgame tables.
    void tablesWanted(const QString& rules);
    /// An undo, or a move from an earlier position, was held back because it would cost the rating.
    /// `cell` is the move, or -1 for an undo: ask, call `waiveRating`, and try again.
    void consentNeeded(int cell);
    /// One of two people has offered a draw, and the other must `answerDraw`.
    void drawOffered();
    void drawDeclined();
    /// In a game with another machine, what `undo` and `retry` come to.
    void takeBackWanted();
    void reconnectionWanted();

private:
    void showPosition() override;
    void publish() override;
    [[nodiscard]] bool awaitsMove() const override;
    [[nodiscard]] const Game* gameAhead() const override { return isSaving() ? &m_session.game() : nullptr; }
    tl::expected<void, Refusal> commit(const Move& move) override { return m_session.play(game().ply(), move); }

    /// The person against a machine; of two people, the one to move.
    [[nodiscard]] Side concedingSide() const;
    [[nodiscard]] QString commandOf(const Player& engine) const;
    void showOpened();
    void showSaved();

    QPointer<Library> m_library;
    QPointer<GameSaver> m_saver;
    QPointer<Settings> m_settings;
    std::unique_ptr<QObject> m_resuming; // asks the library, whose answer is dropped with it
    QString m_viewer;
    bool m_openedOver = false;
    bool m_closing = false;
    bool m_paused = false;
    bool m_halted = false;
    std::optional<int> m_earlyCell; // chosen while the move before was being saved
    Session m_session;
};

} // namespace sowstone
