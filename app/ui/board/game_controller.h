#pragma once

#include "app/storage/library.h"
#include "app/support/background_task.h"
#include "app/ui/board/board_model.h"
#include "engine/search/think.h"

#include <QPointer>

namespace sowstone {

/// Runs one game: takes moves from people and the computer, saves each, and has the board show it.
///
/// The game stands at its live ply. `showMove` looks at another one, and leaves the game as it is until
/// someone plays from there.
class GameController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// Without one, games are played but not kept.
    Q_PROPERTY(sowstone::Library* library MEMBER m_library NOTIFY libraryChanged)
    Q_PROPERTY(sowstone::BoardModel* board READ board CONSTANT)
    /// The computer waits while this is set: for instance, while another view covers the board.
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY pausedChanged)
    /// The cell whose move is previewed, or -1.
    Q_PROPERTY(int pointedCell READ pointedCell WRITE pointAt NOTIFY pointedChanged)

    Q_PROPERTY(bool started READ isStarted NOTIFY changed)
    Q_PROPERTY(qint64 gameId READ gameId NOTIFY changed)
    Q_PROPERTY(QString rules READ rules NOTIFY changed)
    /// The players, as `start` takes them.
    Q_PROPERTY(QString south READ south NOTIFY changed)
    Q_PROPERTY(QString north READ north NOTIFY changed)
    /// Whether two people play.
    Q_PROPERTY(bool hotSeat READ isHotSeat NOTIFY changed)
    Q_PROPERTY(bool againstCpu READ isAgainstCpu NOTIFY changed)
    /// The position on the board, in the notation.
    Q_PROPERTY(QString position READ position NOTIFY changed)
    Q_PROPERTY(int ply READ ply NOTIFY changed)
    Q_PROPERTY(bool southToMove READ southToMove NOTIFY changed)
    /// Whether a click on a pit could play a move now.
    Q_PROPERTY(bool personToMove READ personToMove NOTIFY changed)
    Q_PROPERTY(bool thinking READ isThinking NOTIFY changed)
    /// Whether the board shows the end of the game, with its last animation done.
    Q_PROPERTY(bool over READ isOver NOTIFY changed)
    Q_PROPERTY(bool underWay READ isUnderWay NOTIFY changed)
    Q_PROPERTY(bool browsing READ isBrowsing NOTIFY changed)
    /// Whether the result is still to come and will move a rating.
    Q_PROPERTY(bool ratingAtStake READ ratingAtStake NOTIFY changed)
    /// Whether the computer made the move that led here, against a person.
    Q_PROPERTY(bool afterCpuMove READ isAfterCpuMove NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    explicit GameController(QObject* parent = nullptr);

    /// Players are in the form that `Player::parse` reads. Returns why it cannot start, or nothing.
    Q_INVOKABLE QString start(const QString& rules, const QString& south, const QString& north,
                              bool southFirst);
    /// The same from a position, in the notation.
    Q_INVOKABLE QString startFrom(const QString& rules, const QString& position, const QString& south,
                                  const QString& north);
    /// Takes up a game of the library where it stood. Returns whether there is one with this id.
    Q_INVOKABLE bool resume(qint64 id);
    void open(StoredGame stored);
    Q_INVOKABLE void restart();
    /// The same again, but the other side starts.
    Q_INVOKABLE void rematch();

    /// Plays a pit, or says why not through `refusal`. During an animation it only finishes that.
    Q_INVOKABLE void play(int cell);
    /// Plays the mover's pit with this number, from 1 in sowing order.
    Q_INVOKABLE void playNumber(int number);
    /// Against the computer these go on to a person's turn.
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    /// Takes the game off the leaderboard, which lets its players take moves back.
    Q_INVOKABLE void waiveRating();

    /// Shows the position after `ply` moves.
    Q_INVOKABLE void showMove(int ply);
    Q_INVOKABLE void showLatest() { showMove(static_cast<int>(m_livePly)); }
    /// Animates once more the move that led to the position shown.
    Q_INVOKABLE void replayMove();

    /// Makes the computer's choices repeatable.
    Q_INVOKABLE void setSeed(quint64 seed) { m_seed = seed; }

    [[nodiscard]] const StoredGame& stored() const { return m_stored; }
    [[nodiscard]] const Game& game() const { return m_stored.game; }
    [[nodiscard]] Players players() const { return {m_stored.south, m_stored.north}; }
    /// Why the last choice of a pit was refused; cleared by anything else that happens.
    [[nodiscard]] std::optional<std::pair<Refusal, Cell>> refusal() const { return m_refusal; }
    [[nodiscard]] std::optional<MoveSummary> preview() const;
    /// The computer's final margin, if it proved its last move best.
    [[nodiscard]] std::optional<int> provenMargin() const { return m_provenMargin; }

    [[nodiscard]] BoardModel* board() { return &m_board; }
    [[nodiscard]] bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    [[nodiscard]] int pointedCell() const { return m_pointedCell; }
    void pointAt(int cell);
    [[nodiscard]] bool isStarted() const { return m_started; }
    [[nodiscard]] qint64 gameId() const { return m_stored.id; }
    [[nodiscard]] QString rules() const;
    [[nodiscard]] QString south() const { return m_stored.south.toString(); }
    [[nodiscard]] QString north() const { return m_stored.north.toString(); }
    [[nodiscard]] bool isHotSeat() const { return isPerson(Side::South) && isPerson(Side::North); }
    [[nodiscard]] bool isAgainstCpu() const { return players().isPersonAgainstCpu(); }
    [[nodiscard]] QString position() const;
    [[nodiscard]] int ply() const { return static_cast<int>(game().ply()); }
    [[nodiscard]] bool southToMove() const;
    [[nodiscard]] bool personToMove() const;
    [[nodiscard]] bool isThinking() const { return cpuToMove() && !m_board.isAnimating(); }
    [[nodiscard]] bool isOver() const { return m_started && game().isOver() && !m_board.isAnimating(); }
    [[nodiscard]] bool isUnderWay() const { return m_livePly > 0 && !game().positionAt(m_livePly).isOver(); }
    [[nodiscard]] bool isBrowsing() const { return game().ply() != m_livePly; }
    [[nodiscard]] bool ratingAtStake() const;
    [[nodiscard]] bool isAfterCpuMove() const;
    [[nodiscard]] bool canUndo() const { return undoTarget().has_value(); }
    [[nodiscard]] bool canRedo() const { return game().canRedo(); }

signals:
    void libraryChanged();
    void pausedChanged();
    void pointedChanged();
    void changed();
    /// Another game is on the board.
    void opened();
    /// The top level is about to think under these rules, and would be glad of endgame tables.
    void tablesWanted(const QString& rules);
    /// A move has been saved, and is about to be shown.
    void moved(int cell);
    /// An undo, or a move from an earlier position, was held back because it would cost the rating.
    /// `cell` is the move, or -1 for an undo: ask, call `waiveRating`, and try again.
    void consentNeeded(int cell);

private:
    [[nodiscard]] bool isPerson(Side side) const { return !players()[side].cpu; }
    [[nodiscard]] bool hasPerson() const { return isPerson(Side::South) || isPerson(Side::North); }
    [[nodiscard]] bool cpuToMove() const;
    [[nodiscard]] std::optional<std::size_t> undoTarget() const;
    [[nodiscard]] CellSet lastTurn() const;

    void startAgain(Side first);
    void commit(Cell pit);
    void moveLivePly(std::size_t ply);
    void save();
    void showPosition();
    void restartCpu();
    void startCpuPause();
    void offerCpuMove();
    void pointOnBoard();
    void publish();

    QPointer<Library> m_library;
    StoredGame m_stored;
    std::size_t m_livePly = 0;
    bool m_started = false;
    bool m_paused = false;
    int m_pointedCell = -1;
    std::optional<std::pair<Refusal, Cell>> m_refusal;

    BoardModel m_board{this};
    std::uint64_t m_seed;
    std::optional<Thought> m_thought; // the computer's choice, waiting for the board
    std::optional<int> m_provenMargin;
    QTimer m_cpuPause;
    std::optional<Thinker> m_thinker; // only the task touches it
    BackgroundTask m_search;
};

} // namespace sowstone
