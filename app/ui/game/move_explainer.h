#pragma once

#include "app/support/background_task.h"
#include "app/ui/board/game_controller.h"
#include "engine/coach/advantage.h"
#include "engine/coach/hint.h"

namespace sowstone {

/// Answers "Why?" about the computer's last turn. The answer goes when the position changes.
class MoveExplainer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::GameController* game READ game WRITE setGame NOTIFY changed)
    /// Empty without an answer.
    Q_PROPERTY(QString sentence READ sentence NOTIFY changed)

public:
    explicit MoveExplainer(QObject* parent = nullptr);

    [[nodiscard]] GameController* game() const { return m_controller; }
    void setGame(GameController* controller);
    [[nodiscard]] QString sentence() const;

    /// It is help, which takes the game off the leaderboard, so warn first.
    Q_INVOKABLE void ask();
    Q_INVOKABLE void dismiss();

signals:
    void changed();

private:
    struct Answer {
        Move move;
        Reason reason{};
        bool isSlip = false;
        Advantage advantage{}; ///< of a quiet move
    };

    [[nodiscard]] static Answer answerFor(const Game& game, const std::stop_token& stop);

    QPointer<GameController> m_controller;
    std::optional<Answer> m_answer;
    BackgroundTask m_task;
};

} // namespace sowstone
