#pragma once

#include "app/library/leaderboard.h"
#include "app/ui/board/game_controller.h"
#include "app/ui/people/badges.h"
#include "app/ui/people/opponent_ladder.h"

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
    /// Who leads: of two people in all their games, and otherwise in those just played in a row.
    Q_PROPERTY(QString series READ series NOTIFY changed)
    /// What went well, for the only person at this machine when they have lost.
    Q_PROPERTY(QString consolation READ consolation NOTIFY changed)
    /// Those of that person against the character that they have just beaten, and how many of them are new.
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    Q_PROPERTY(int newStars READ newStars NOTIFY changed)
    /// Those that the game has earned. Of `BadgeEntry`.
    Q_PROPERTY(sowstone::TypedList* badges READ badges CONSTANT)
    /// The level above one that has just been beaten, or an easier one than that which has won; or nobody.
    Q_PROPERTY(sowstone::OpponentEntry suggested READ suggested NOTIFY changed)
    /// The stones of a head start, for someone who has lost to the easiest level; or 0.
    Q_PROPERTY(int suggestedHeadStart READ suggestedHeadStart NOTIFY changed)
    /// Whether either is a better next game than a rematch: after a win, or a heavy loss.
    Q_PROPERTY(bool urgesSuggested READ urgesSuggested NOTIFY changed)

public:
    explicit GameEnding(QObject* parent = nullptr);

    [[nodiscard]] GameController* game() const { return m_controller; }
    void setGame(GameController* controller);
    [[nodiscard]] bool isFresh() const { return m_fresh; }
    [[nodiscard]] QString ratings() const;
    [[nodiscard]] QString series() const;
    [[nodiscard]] QString consolation() const;
    [[nodiscard]] int stars() const { return m_stars; }
    [[nodiscard]] int newStars() const { return m_newStars; }
    [[nodiscard]] ListOf<BadgeEntry>* badges() { return &m_badges; }
    [[nodiscard]] OpponentEntry suggested() const;
    [[nodiscard]] int suggestedHeadStart() const;
    [[nodiscard]] bool urgesSuggested() const;

    /// The other side opens it. A computer that matched the person's rating matches the new one.
    Q_INVOKABLE void rematch();
    Q_INVOKABLE void playSuggested();

signals:
    void changed();

private:
    /// By `Side`.
    using Standings = std::array<Standing, 2>;

    /// What the game has done for one of its people.
    struct CareerStep {
        QString name;
        Career before;
        Career after;
    };

    void readStandings(Standings GameEnding::* into);
    [[nodiscard]] std::optional<Side> winner() const;
    [[nodiscard]] StoredGame nextGame() const;
    [[nodiscard]] int suggestedLevel() const;
    [[nodiscard]] QString ratingOf(Side side) const;
    void readRivalry();
    void readRewards();
    void showRewards();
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
    int m_lastCounted = 0; // as m_gamesBegun
    Tally m_rivalry;       // South's
    QList<CareerStep> m_careers;
    int m_stars = 0;
    int m_newStars = 0;
    ListOf<BadgeEntry> m_badges{this};
};

} // namespace sowstone
