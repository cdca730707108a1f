#pragma once

#include "app/session/session.h"
#include "app/settings/settings.h"
#include "app/ui/board/board_model.h"
#include "app/ui/board/game_setup.h"
#include "app/ui/board/game_state.h"

namespace sowstone {

/// Presents a `Session` on a board, and hands it what the person does there.
///
/// The game stands at its live ply. `showMove` looks at another one, and leaves the game as it is until
/// someone plays from there.
class GameController : public sowstone::GameState {
    Q_OBJECT
    QML_ELEMENT
    /// Where `resume` looks.
    Q_PROPERTY(sowstone::Library* library MEMBER m_library NOTIFY libraryChanged)
    /// Without one, games are played but not kept.
    Q_PROPERTY(sowstone::GameSaver* saver READ saver WRITE setSaver NOTIFY libraryChanged)
    /// Where the commands of a stored game's outside engines are found.
    Q_PROPERTY(sowstone::Settings* settings MEMBER m_settings NOTIFY libraryChanged)
    Q_PROPERTY(sowstone::BoardModel* board READ board CONSTANT)
    /// Clocks and machines wait while this is set: for instance, while another view covers the board.
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY pausedChanged)
    /// Whether the one who watches two machines has stopped them.
    Q_PROPERTY(bool halted READ isHalted WRITE setHalted NOTIFY haltedChanged)
    Q_PROPERTY(bool previews READ previews WRITE setPreviews NOTIFY pointedChanged)
    /// The cell whose move is previewed, or -1.
    Q_PROPERTY(int pointedCell READ pointedCell WRITE pointAt NOTIFY pointedChanged)

public:
    explicit GameController(QObject* parent = nullptr);

    /// These return why the game cannot start, or nothing.
    Q_INVOKABLE QString begin(sowstone::GameSetup* setup);
    Q_INVOKABLE QString start(const QString& rules, const QString& south, const QString& north,
                              bool southFirst);
    Q_INVOKABLE QString startFrom(const QString& rules, const QString& position, const QString& south,
                                  const QString& north);
    /// Takes up a game of the library where it stood. Ends in `opened` or `gameNotFound`.
    Q_INVOKABLE void resume(qint64 id);
    Q_INVOKABLE void stopResuming() { m_resuming.reset(); }
    void open(StoredGame stored);
    /// Leaves the board without a game.
    Q_INVOKABLE void close();
    Q_INVOKABLE void restart() { open(m_session.stored().again(game().start().toMove())); }
    /// The same again, but the other side starts.
    [[nodiscard]] StoredGame rematch() const
    {
        return m_session.stored().again(opponent(game().start().toMove()));
    }
    Q_INVOKABLE void playOn() { m_session.playOn(); }
    /// Goes on from what another `board` shows, as `playedOnFrom`. Returns why not, or nothing.
    Q_INVOKABLE QString playOnFrom(sowstone::GameController* board, const QString& south, const QString& north);

    /// Plays a pit, has the board ask how, or says why not through `refusal`. During an animation it only
    /// finishes that.
    Q_INVOKABLE void play(int cell);
    /// Plays the mover's pit that `idOfNumber` finds.
    Q_INVOKABLE void playNumber(int number, bool back = false);
    /// Against the computer these go on to a person's turn.
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    /// Takes the game off the leaderboard, which lets its players take moves back.
    Q_INVOKABLE void waiveRating() { m_session.waiveRating(); }

    /// These speak for `concedingSide`.
    Q_INVOKABLE void resign();
    Q_INVOKABLE void offerDraw();
    Q_INVOKABLE void answerDraw(bool accepts) { m_session.answerDraw(accepts); }
    /// Shows the next move. At the latest, it lets two halted machines make one.
    Q_INVOKABLE void step();
    /// After a `failure`.
    Q_INVOKABLE void retry();
    /// Has a running clock saved as it stands.
    Q_INVOKABLE void keepTime() { m_session.keepTime(); }

    /// Shows the position after `ply` moves.
    Q_INVOKABLE void showMove(int ply);
    Q_INVOKABLE void showLatest() { showMove(static_cast<int>(m_livePly)); }
    /// Animates once more the move that led to the position shown.
    Q_INVOKABLE void replayMove();

    /// Makes the computer's choices repeatable.
    Q_INVOKABLE void setSeed(quint64 seed) { m_session.setSeed(seed); }

    [[nodiscard]] const Session& session() const { return m_session; }
    [[nodiscard]] Session& session() { return m_session; }
    /// The game that saving, copying and reviewing mean. A study's board shows only one line of that.
    [[nodiscard]] const StoredGame& subject() const { return m_subject ? *m_subject : m_session.stored(); }
    void setSubject(StoredGame whole) { m_subject = std::move(whole); }
    /// At the ply that is shown.
    [[nodiscard]] const Game& game() const { return m_shown; }
    [[nodiscard]] Players players() const { return m_session.stored().players(); }
    /// That of the position shown.
    [[nodiscard]] std::optional<Outcome> outcome() const;
    /// The person against a machine; of two people, the one to move.
    [[nodiscard]] Side concedingSide() const;
    /// Why the last choice of a pit was refused; cleared by anything else that happens.
    [[nodiscard]] std::optional<std::pair<Refusal, Move>> refusal() const { return m_refusal; }
    void dropRefusal() { setRefusal({}); }
    [[nodiscard]] std::optional<MoveSummary> preview() const;

    [[nodiscard]] Library* library() const { return m_library; }
    [[nodiscard]] GameSaver* saver() const { return m_saver; }
    void setSaver(GameSaver* saver);
    [[nodiscard]] BoardModel* board() { return &m_board; }
    [[nodiscard]] bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    [[nodiscard]] bool isHalted() const { return m_halted; }
    void setHalted(bool halted);
    [[nodiscard]] bool previews() const { return m_previews; }
    void setPreviews(bool previews);
    [[nodiscard]] int pointedCell() const { return m_pointedCell; }
    void pointAt(int cell);
    /// Previews this very move, for as long as its pit is the one pointed at.
    void pointAtMove(const Move& move);

signals:
    void libraryChanged();
    void pausedChanged();
    void haltedChanged();
    void pointedChanged();
    void refusalChanged();
    /// Another game is on the board.
    void opened();
    void gameNotFound();
    /// The top level is about to think under these rules, and would be glad of endgame tables.
    void tablesWanted(const QString& rules);
    /// A move has been saved, and is about to be shown.
    void moved(int cell);
    /// An undo, or a move from an earlier position, was held back because it would cost the rating.
    /// `cell` is the move, or -1 for an undo: ask, call `waiveRating`, and try again.
    void consentNeeded(int cell);
    /// One of two people has offered a draw, and the other must `answerDraw`.
    void drawOffered();
    void drawDeclined();
    /// In a game with another machine, what `undo` and `retry` come to.
    void takeBackWanted();
    void reconnectionWanted();
    /// A clock has started or stopped.
    void clockChanged();
    /// By resignation, agreement or time.
    void endedEarly();

private:
    [[nodiscard]] bool isSaveAhead() const { return m_session.phase() == Session::Phase::Saving; }
    [[nodiscard]] QString commandOf(const Player& engine) const;

    void takeUp(StoredGame stored, std::optional<GameSaver::Ticket> ticket);
    void takeGame();
    void showOpened();
    void playPicked(const Move& move);
    void showMoved(const Move& move);
    void showPosition();
    void setRefusal(std::optional<std::pair<Refusal, Move>> refusal);
    void pointOnBoard();
    void publish();

    QPointer<Library> m_library;
    QPointer<GameSaver> m_saver;
    QPointer<Settings> m_settings;
    std::unique_ptr<QObject> m_resuming; // asks the library, whose answer is dropped with it
    BoardModel m_board{this};

    // The session is ahead of these while it saves.
    Game m_shown;
    std::size_t m_livePly = 0;
    std::optional<Outcome> m_liveOutcome;

    std::optional<StoredGame> m_subject;
    bool m_started = false;
    bool m_paused = false;
    bool m_halted = false;
    bool m_previews = true;
    int m_pointedCell = -1;
    std::optional<Move> m_pointedMove;
    std::optional<int> m_earlyCell; // chosen while the move before was being saved
    std::optional<std::pair<Refusal, Move>> m_refusal;
    Session m_session;
};

} // namespace sowstone
