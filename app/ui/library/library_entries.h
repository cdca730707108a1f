#pragma once

// The rows of the leaderboard and of a player's page.

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// A row of the leaderboard.
struct StandingEntry {
    Q_GADGET
    QML_VALUE_TYPE(standingEntry)
    Q_PROPERTY(int rank MEMBER rank)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString rating MEMBER rating)
    Q_PROPERTY(int games MEMBER games)
    Q_PROPERTY(int wins MEMBER wins)
    Q_PROPERTY(int draws MEMBER draws)
    Q_PROPERTY(int losses MEMBER losses)
    Q_PROPERTY(int bestScore MEMBER bestScore)
    Q_PROPERTY(int streak MEMBER streak)

public:
    int rank = 0;
    QString name{};
    QString rating{};
    int games = 0;
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int bestScore = 0;
    int streak = 0;

    friend bool operator==(const StandingEntry&, const StandingEntry&) = default;
};

/// Wins, draws and losses: of a person, or against an opponent.
struct TallyEntry {
    Q_GADGET
    QML_VALUE_TYPE(tallyEntry)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(int wins MEMBER wins)
    Q_PROPERTY(int draws MEMBER draws)
    Q_PROPERTY(int losses MEMBER losses)
    /// For a pair of people, the second.
    Q_PROPERTY(QString other MEMBER other)

public:
    QString name{};
    int wins = 0;
    int draws = 0;
    int losses = 0;
    QString other{};

    friend bool operator==(const TallyEntry&, const TallyEntry&) = default;
};

/// A move of the opening explorer.
struct ExploredEntry {
    Q_GADGET
    QML_VALUE_TYPE(exploredEntry)
    /// In the notation, and as its players write it.
    Q_PROPERTY(QString move MEMBER move)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(int games MEMBER games)
    Q_PROPERTY(int southWins MEMBER southWins)
    Q_PROPERTY(int draws MEMBER draws)
    Q_PROPERTY(int northWins MEMBER northWins)
    /// The mover's, in the games that were finished; empty if none was.
    Q_PROPERTY(QString score MEMBER score)

public:
    QString move{};
    QString label{};
    int games = 0;
    int southWins = 0;
    int draws = 0;
    int northWins = 0;
    QString score{};

    friend bool operator==(const ExploredEntry&, const ExploredEntry&) = default;
};

} // namespace sowstone
