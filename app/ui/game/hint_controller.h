#pragma once

#include "app/support/background_task.h"
#include "app/ui/board/game_controller.h"
#include "app/ui/board/merit_finder.h"
#include "engine/coach/review.h"

namespace sowstone {

/// The best pit and the reason for it. An estimate comes at once, a proof replaces it if one is found, and
/// it all goes when the position changes. A friendly game gets one answer, which stays.
class HintController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::GameController* game READ game WRITE setGame NOTIFY changed)
    /// -1 without a hint.
    Q_PROPERTY(int cell READ cell NOTIFY changed)
    /// It points at the mark on the board, and `spoken` names the pit in its place.
    Q_PROPERTY(QString reason READ reason NOTIFY changed)
    Q_PROPERTY(QString spoken READ spoken NOTIFY changed)
    /// Who stands better.
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(bool thinking READ isThinking NOTIFY changed)

public:
    explicit HintController(QObject* parent = nullptr);

    [[nodiscard]] GameController* game() const { return m_controller; }
    void setGame(GameController* controller);
    [[nodiscard]] int cell() const { return m_best ? m_best->move.pit.id() : -1; }
    [[nodiscard]] QString reason() const;
    [[nodiscard]] QString spoken() const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] bool isThinking() const { return m_thinking || m_merit.isSearching(); }

    /// Does nothing unless a person is to move. It takes the game off the leaderboard, so warn first.
    Q_INVOKABLE void ask();

signals:
    void changed();
    void asked();
    /// The window shows it as a notice.
    void failed(const QString& sentence);

private:
    [[nodiscard]] QString revision() const;
    void take(const MoveValue& best);
    void forgetIfOutdated();
    void forget();

    QPointer<GameController> m_controller;
    // The board changes before it says so, and a view may read the hint meanwhile.
    std::optional<Game> m_asked;
    std::optional<MoveValue> m_best;
    bool m_revised = false; // a deeper search has moved the bulb
    bool m_thinking = false;
    MeritFinder m_merit{this};
    BackgroundTask m_task;
};

} // namespace sowstone
