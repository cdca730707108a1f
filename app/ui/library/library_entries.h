#pragma once

// The rows of the leaderboard and of a player's page.

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// A row of the leaderboard.
struct StandingEntry {
    Q_GADGET
    QML_VALUE_TYPE(standingEntry)

public:
    SOWSTONE_FIELD(int, rank)
    SOWSTONE_FIELD(QString, name)
    SOWSTONE_FIELD(QString, rating)
    SOWSTONE_FIELD(int, games)
    SOWSTONE_FIELD(int, wins)
    SOWSTONE_FIELD(int, draws)
    SOWSTONE_FIELD(int, losses)
    SOWSTONE_FIELD(int, bestScore)
    SOWSTONE_FIELD(int, streak)

    friend bool operator==(const StandingEntry&, const StandingEntry&) = default;
};

/// Wins, draws and losses: of a person, or against an opponent.
struct TallyEntry {
    Q_GADGET
    QML_VALUE_TYPE(tallyEntry)

public:
    SOWSTONE_FIELD(QString, name)
    SOWSTONE_FIELD(int, wins)
    SOWSTONE_FIELD(int, draws)
    SOWSTONE_FIELD(int, losses)
    /// For a pair of people, the second.
    SOWSTONE_FIELD(QString, other)

    friend bool operator==(const TallyEntry&, const TallyEntry&) = default;
};

/// A move of the opening explorer.
struct ExploredEntry {
    Q_GADGET
    QML_VALUE_TYPE(exploredEntry)

public:
    /// In the notation, and as its players write it.
    SOWSTONE_FIELD(QString, move)
    SOWSTONE_FIELD(QString, label)
    SOWSTONE_FIELD(int, games)
    SOWSTONE_FIELD(int, southWins)
    SOWSTONE_FIELD(int, draws)
    SOWSTONE_FIELD(int, northWins)
    /// The mover's, in the games that were finished; empty if none was.
    SOWSTONE_FIELD(QString, score)

    friend bool operator==(const ExploredEntry&, const ExploredEntry&) = default;
};

} // namespace sowstone
