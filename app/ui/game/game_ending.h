#pragma once

#include "app/library/leaderboard.h"
#include "app/support/background_task.h"
#include "app/ui/board/game_controller.h"

namespace sowstone {

/// What a game that has just ended means to its players, and what they might play next. The sentences are empty
/// where there is nothing to say, as for a game that was opened when it was already over.
class GameEnding : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::GameController* game READ game WRITE setGame NOTIFY changed)
    /// Whether the game ended while it was on this board.
    Q_PROPERTY(bool fresh READ isFresh NOTIFY changed)
    /// A line for each person whose rating has moved.
    Q_PROPERTY(QString ratings READ ratings NOTIFY changed)
    /// The wins of each: of two people in all their games, and otherwise in those just played in a row.
    Q_PROPERTY(QString series READ series NOTIFY changed)
    /// The index of the move that cost the loser most, or -1.
    Q_PROPERTY(int turningMove READ turningMove NOTIFY changed)
    /// The level above the one that has just been beaten, or 0.
    Q_PROPERTY(int nextLevel READ nextLevel NOTIFY changed)
    Q_PROPERTY(bool lostToComputer READ hasLostToComputer NOTIFY changed)

public:
    explicit GameEnding(QObject* parent = nullptr);

    [[nodiscard]] GameController* game() const { return m_controller; }
    void setGame(GameController* controller);
    [[nodiscard]] bool isFresh() const { return m_fresh; }
    [[nodiscard]] QString ratings() const;
    [[nodiscard]] QString series() const;
    [[nodiscard]] int turningMove() const { return m_turningMove; }
    [[nodiscard]] int nextLevel() const;
    [[nodiscard]] bool hasLostToComputer() const;

    /// The other side opens it. A computer that matched the person's rating matches the new one.
    Q_INVOKABLE void rematch();
    Q_INVOKABLE void playNextLevel();

signals:
    void changed();

private:
    /// By `Side`.
    using Standings = std::array<Standing, 2>;

    void readStandings(Standings GameEnding::* into);
    [[nodiscard]] std::optional<Side> winner() const;
    [[nodiscard]] StoredGame nextGame() const;
    void readRivalry();
    void begin();
    void followOutcome();
    void settle();

    QPointer<GameController> m_controller;
    int m_gamesBegun = 0;
    bool m_awaitsEnd = false;
    bool m_fresh = false;
    Standings m_before;
    Standings m_after;
    QStringList m_seriesOf; // the rules, and then the players' names in sorted order
    QMap<QString, int> m_wins;
    int m_games = 0;
    Tally m_rivalry; // South's
    int m_turningMove = -1;
    BackgroundTask m_task;
};

} // namespace sowstone
