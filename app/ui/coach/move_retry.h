#pragma once

#include "app/ui/board/game_controller.h"
#include "app/ui/board/merit_finder.h"
#include "app/ui/coach/game_review.h"

namespace sowstone {

/// Another try at one move of a reviewed game, on a board of its own, with a verdict.
class MoveRetry : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::BoardPresenter* game READ game CONSTANT)
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)
    /// The task, or how the try went.
    Q_PROPERTY(QString remark READ remark NOTIFY changed)

public:
    enum Stage { Closed, Asking, Judging, Missed, Found, Unjudged };
    Q_ENUM(Stage)

    explicit MoveRetry(QObject* parent = nullptr);

    [[nodiscard]] BoardPresenter* game() { return &m_board; }
    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] QString remark() const;

    /// At the selected move, if that has been judged.
    Q_INVOKABLE void begin(sowstone::GameReview* review);
    Q_INVOKABLE void again();
    Q_INVOKABLE void close() { enter(Closed); }
    /// Has `target` go on from this board, in a new game where a person has the side that was tried.
    Q_INVOKABLE void playOn(sowstone::GameController* target) const;

signals:
    void changed();

private:
    void judge();
    void enter(Stage stage);

    BoardPresenter m_board{this};
    Game m_before;
    Players m_players;
    Judgement m_original;
    Move m_tried;
    int m_stonesLost = 0;
    QString m_failure;
    Stage m_stage = Closed;
    MeritFinder m_merit{this};
    BackgroundTask m_task;
};

} // namespace sowstone
