#pragma once

#include "app/ui/board/board_model.h"
#include "app/ui/board/game_snapshot.h"

namespace sowstone {

/// Shows a game on a board, with its previews and refusals, and turns a chosen pit into a move. By itself it
/// lets both sides be moved by hand, as a study wants; `GameController` puts a session behind it.
///
/// The game stands at its live ply. `showMove` looks at another one, and leaves the game as it is until
/// someone plays from there.
class BoardPresenter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Make a GameController, or read the game of a Study")
    Q_PROPERTY(sowstone::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(bool previews READ previews WRITE setPreviews NOTIFY pointedChanged)
    /// The cell whose move is previewed, or -1.
    Q_PROPERTY(int pointedCell READ pointedCell WRITE pointAt NOTIFY pointedChanged)
    Q_PROPERTY(QString rules READ rules NOTIFY positionChanged)
    /// The position on the board, in the notation.
    Q_PROPERTY(QString position READ position NOTIFY positionChanged)
    Q_PROPERTY(int ply READ ply NOTIFY positionChanged)
    Q_PROPERTY(bool started READ isStarted NOTIFY changed)
    Q_PROPERTY(bool southToMove READ southToMove NOTIFY changed)
    /// Whether a click on a pit could play a move now.
    Q_PROPERTY(bool personToMove READ personToMove NOTIFY changed)
    /// Whether the mover's opponent has chosen a pit that must not show.
    Q_PROPERTY(bool keepsSecret READ keepsSecret NOTIFY changed)
    /// The same of the game, whichever move is shown.
    Q_PROPERTY(bool awaitsSecondChoice READ awaitsSecondChoice NOTIFY changed)
    /// Whether the board shows the end of the game, with its last animation done.
    Q_PROPERTY(bool over READ isOver NOTIFY changed)
    Q_PROPERTY(bool browsing READ isBrowsing NOTIFY changed)

public:
    explicit BoardPresenter(QObject* parent = nullptr);

    /// Both sides are then moved by hand, under the names that `players` have on a board.
    void show(Game game, const Players& players);

    /// Plays a pit, has the board ask how, or says why not through `refusal`. During an animation it only
    /// finishes that.
    Q_INVOKABLE virtual void play(int cell);
    /// Plays the mover's pit that `idOfNumber` finds.
    Q_INVOKABLE void playNumber(int number, bool back = false);
    /// Shows the position after `ply` moves.
    Q_INVOKABLE void showMove(int ply);
    Q_INVOKABLE void showLatest() { showMove(static_cast<int>(m_livePly)); }
    /// Animates once more the move that led to the position shown.
    Q_INVOKABLE void replayMove();

    /// The game that saving, copying and reviewing mean. A study's board shows only one line of that.
    [[nodiscard]] virtual const StoredGame& subject() const { return m_subject; }
    void setSubject(StoredGame whole) { m_subject = std::move(whole); }
    [[nodiscard]] Q_INVOKABLE sowstone::GameSnapshot snapshot() const { return {subject(), m_game.ply()}; }
    /// A game without moves or players. An empty `position` is the usual start.
    [[nodiscard]] Q_INVOKABLE static sowstone::GameSnapshot snapshotOf(const QString& rules,
                                                                       const QString& position);

    /// At the ply that is shown.
    [[nodiscard]] const Game& game() const { return m_game; }
    /// The position before the move that is being shown, if one is.
    [[nodiscard]] const Position& settledPosition() const;
    [[nodiscard]] virtual Players players() const { return m_players; }
    /// That of the position shown.
    [[nodiscard]] std::optional<Outcome> outcome() const
    {
        return isBrowsing() ? m_game.outcome() : m_liveOutcome;
    }
    /// Why the last choice of a pit was refused; cleared by anything else that happens.
    [[nodiscard]] std::optional<std::pair<Refusal, Move>> refusal() const { return m_refusal; }
    void setRefusal(std::optional<std::pair<Refusal, Move>> refusal);
    [[nodiscard]] std::optional<MoveSummary> preview() const;

    /// Why a machine cannot move, or what a game with another machine waits for; or empty.
    [[nodiscard]] virtual QString failure() const { return {}; }
    /// Whether the one who watches two machines has stopped them.
    [[nodiscard]] virtual bool isHalted() const { return false; }
    /// What the computer has proved with the move that led here.
    [[nodiscard]] virtual std::optional<int> provenMargin() const { return std::nullopt; }

    [[nodiscard]] BoardModel* board() { return &m_board; }
    [[nodiscard]] bool previews() const { return m_previews; }
    void setPreviews(bool previews);
    [[nodiscard]] int pointedCell() const { return m_pointedCell; }
    void pointAt(int cell);
    /// Previews this very move, for as long as its pit is the one pointed at.
    void pointAtMove(const Move& move);
    [[nodiscard]] QString rules() const;
    [[nodiscard]] QString position() const;
    [[nodiscard]] int ply() const { return static_cast<int>(m_game.ply()); }
    [[nodiscard]] bool isStarted() const { return m_started; }
    [[nodiscard]] bool southToMove() const;
    [[nodiscard]] bool personToMove() const;
    [[nodiscard]] bool awaitsSecondChoice() const
    {
        return !outcome() && subject().game.position().secretPit();
    }
    [[nodiscard]] bool keepsSecret() const { return m_game.position().secretPit().has_value(); }
    [[nodiscard]] bool isOver() const { return m_started && outcome() && !m_board.isAnimating(); }
    [[nodiscard]] bool isBrowsing() const { return m_game.ply() != m_livePly; }

signals:
    /// Any property may have.
    void changed();
    /// That, or the board has been turned or has come to another stage of its animation.
    void shownChanged();
    void positionChanged();
    void pointedChanged();
    void refusalChanged();
    /// Another game is on the board.
    void opened();
    /// A move has been made, and is about to be shown.
    void moved(int cell);
    /// By resignation, agreement or time.
    void endedEarly();

protected:
    /// Takes the game as it now stands. `showPosition` or `publish` must follow.
    void take(Game game, std::optional<Outcome> outcome, bool started = true);
    /// The same for a game that has gone on by a move, which is then shown.
    void showMoved(Game game, std::optional<Outcome> outcome);
    virtual void showPosition();
    virtual void publish();
    /// Whether the position shown waits for a move, whoever is to make it.
    [[nodiscard]] virtual bool awaitsMove() const { return m_started && !outcome() && !m_board.isAnimating(); }
    /// The game with a move that is not to be shown yet, while there is one.
    [[nodiscard]] virtual const Game* gameAhead() const { return nullptr; }
    [[nodiscard]] std::size_t livePly() const { return m_livePly; }
    [[nodiscard]] bool goesOn() const { return m_started && !m_liveOutcome; }

private:
    /// Makes the move from the position shown, or has it made.
    virtual tl::expected<void, Refusal> commit(const Move& move);
    void showOnBoard(std::size_t ply);
    void pointAnew();
    void pointOnBoard();

    BoardModel m_board{this};
    Game m_game;
    std::size_t m_livePly = 0;
    std::optional<Outcome> m_liveOutcome;
    Players m_players;
    StoredGame m_subject;
    bool m_started = false;
    bool m_previews = true;
    int m_pointedCell = -1;
    std::optional<Move> m_pointedMove;
    std::optional<std::pair<Refusal, Move>> m_refusal;
    std::tuple<Rules, Position, std::size_t> m_published;
};

} // namespace sowstone
