#pragma once

#include "engine/game/cpu.h"

#include <QList>
#include <QStringList>

#include <optional>

namespace sowstone {

/// All that one person has finished here, as `Tallies::career` reads it.
struct Career {
    static constexpr int mostStars = 3;

    /// Their games under one rules string against one kind of opponent.
    struct Meeting {
        QString rules{};
        std::optional<Cpu> cpu{};
        bool againstPerson = false; ///< at this machine or another
        int wins = 0;
        int unaidedWins = 0; ///< those that count on the leaderboard
    };

    QList<Meeting> meetings; ///< the latest first

    [[nodiscard]] int wins() const;
    /// The rules that have been played, the latest first.
    [[nodiscard]] QStringList games() const;
    /// One for a win, two for a win without help, and three for three of those. Every `cpu:rating=N` is one
    /// opponent, and only that and the levels give stars.
    [[nodiscard]] int stars(const QString& rules, const Cpu& cpu) const;
    /// Against all of them.
    [[nodiscard]] int stars(const QString& rules) const;
    /// The highest level that has been beaten, itself or in a rating that is as good; or 0.
    [[nodiscard]] int highestBeaten(const QString& rules) const;
};

} // namespace sowstone
