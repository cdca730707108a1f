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

/// The results against one opponent.
struct OpponentEntry {
    Q_GADGET
    QML_VALUE_TYPE(opponentEntry)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(int wins MEMBER wins)
    Q_PROPERTY(int draws MEMBER draws)
    Q_PROPERTY(int losses MEMBER losses)

public:
    QString name{};
    int wins = 0;
    int draws = 0;
    int losses = 0;

    friend bool operator==(const OpponentEntry&, const OpponentEntry&) = default;
};

} // namespace sowstone
