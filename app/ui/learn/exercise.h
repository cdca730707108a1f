#pragma once

#include "app/ui/board/board_model.h"
#include "app/ui/learn/learning.h"

namespace sowstone {

/// What a lesson and a puzzle share: a board that asks for a move, shows it, and says how it went.
/// Subclasses name it with its namespace, or qmllint cannot find their base.
class Exercise : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Make a LessonExercise or a PuzzleExercise")
    Q_PROPERTY(sowstone::Learning* learning MEMBER m_learning REQUIRED)
    Q_PROPERTY(sowstone::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)
    Q_PROPERTY(bool learnerIsSouth READ learnerIsSouth NOTIFY asked)
    /// The cell under the mouse or the keyboard's cursor, or -1.
    Q_PROPERTY(int pointedCell READ pointedCell WRITE pointAt NOTIFY changed)
    /// The pit that a hint points at, or -1.
    Q_PROPERTY(int hintCell READ hintCell NOTIFY hintChanged)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString explanation READ shownExplanation NOTIFY changed)
    Q_PROPERTY(QString task READ shownTask NOTIFY changed)
    /// How the last move went, or why a pit was refused.
    Q_PROPERTY(QString feedback READ feedback NOTIFY changed)
    /// The same for a screen reader, where a preview names its pits.
    Q_PROPERTY(QString spokenFeedback READ spokenFeedback NOTIFY changed)
    Q_PROPERTY(bool refused READ isRefused NOTIFY changed)
    Q_PROPERTY(QString rules READ rules NOTIFY asked)
    Q_PROPERTY(bool feedbackIsWarning READ feedbackIsWarning NOTIFY changed)

public:
    enum Phase { Watching, Asking, Missed, Done };
    Q_ENUM(Phase)

    [[nodiscard]] BoardModel* board() { return &m_board; }
    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] bool learnerIsSouth() const { return m_asked.toMove() == Side::South; }
    [[nodiscard]] int pointedCell() const { return m_pointedCell; }
    void pointAt(int cell);

    [[nodiscard]] virtual int hintCell() const { return -1; }
    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] virtual QString explanation() const = 0;
    [[nodiscard]] virtual QString task() const = 0;
    /// Those two, in the words for the game's own pieces.
    [[nodiscard]] QString shownExplanation() const;
    [[nodiscard]] QString shownTask() const;
    [[nodiscard]] QString feedback() const;
    [[nodiscard]] QString spokenFeedback() const;
    [[nodiscard]] bool isRefused() const { return m_refused.has_value(); }
    [[nodiscard]] QString rules() const;
    [[nodiscard]] bool feedbackIsWarning() const { return m_refused || m_phase == Missed; }

    /// While a move is being shown this only finishes it. After a miss it takes the move back, and plays the
    /// pit if that is another of the learner's.
    Q_INVOKABLE void play(int cell);
    /// Plays the learner's pit with this number, from 1.
    Q_INVOKABLE void playNumber(int number, bool back = false);
    /// Takes back a miss, or else starts over.
    Q_INVOKABLE virtual void retry() = 0;

signals:
    void changed();
    void asked();
    void hintChanged();

protected:
    explicit Exercise(QObject* parent);

    [[nodiscard]] Learning& learning() const { return *m_learning; }
    /// The move that is pointed at, while one is asked for and if previews are allowed.
    [[nodiscard]] std::optional<MoveSummary> preview() const;

    /// Shows `position` and waits for `answer`. The pits in `lastMoves` are marked.
    void ask(const Rules& rules, const Position& position, CellSet lastMoves = {});
    /// Animates a move, and then calls `moveShown`.
    void showMove(const Move& move, const Events& steps);
    void enter(Phase phase);
    /// Marks what the feedback speaks of, until the phase changes.
    void pointOut(CellSet pits, BoardModel::Highlight mark);

private:
    /// The learner has chosen a legal move.
    virtual void answer(const Move& move) = 0;
    virtual void moveShown() = 0;
    [[nodiscard]] virtual bool awaitsRetry() const { return phase() == Missed; }
    [[nodiscard]] virtual QString remark() const = 0;
    /// In place of `remark`, where that leaves something to be seen on the board.
    [[nodiscard]] virtual QString spokenRemark() const { return remark(); }
    /// The pits of the moves that the board numbers.
    [[nodiscard]] virtual std::vector<Cell> numberedLine() const { return {}; }
    [[nodiscard]] virtual bool allowsPreview() const = 0;
    /// A refusal or a question, which go before any remark; or nothing.
    [[nodiscard]] QString interruption() const;
    void playPicked(const Move& move);
    void publish();

    Learning* m_learning = nullptr;
    BoardModel m_board{this};
    Rules m_rules;
    Position m_asked;
    Phase m_phase = Watching;
    CellSet m_lastMoves;
    CellSet m_pointedOut;
    BoardModel::Highlight m_pointedOutAs = BoardModel::Landing;
    int m_pointedCell = -1;
    std::optional<Cell> m_answered;
    std::optional<Move> m_refused;
};

} // namespace sowstone
