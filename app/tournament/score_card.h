#pragma once

#include "app/tournament/tournament.h"

namespace sowstone {

/// A round as one entrant had it. A knock-out's round may have several.
struct CardLine {
    enum class Kind : std::uint8_t {
        Open, ///< a game without a result
        Played,
        Forfeit, ///< won or lost
        Bye,
        Absence, ///< asked for, or before joining, or after leaving
    };

    int round = 0;
    Kind kind = Kind::Absence;
    int opponent = Pairing::nobody;
    bool isSouth = false;
    int halfPoints = 0;
    int stones = 0;
    /// A bye or an absence counts once the games of its round have their results.
    bool counts = false;

    [[nodiscard]] double points() const { return halfPoints / 2.0; }

    friend bool operator==(const CardLine&, const CardLine&) = default;
};

using ScoreCard = QList<CardLine>;

/// Each entrant's, with a line for every round that is paired; in a knock-out, for those that they reached.
[[nodiscard]] QList<ScoreCard> scoreCards(const Tournament& tournament);
/// Of the lines that count.
[[nodiscard]] double pointsOf(const ScoreCard& card);

} // namespace sowstone
