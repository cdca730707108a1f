#pragma once

#include "app/tournament/tournament.h"

namespace sowstone {

enum class Criterion : std::uint8_t {
    Points,
    DirectEncounter, ///< the points from games against those with as many
    BuchholzCut,     ///< `Buchholz` without the weakest opponent
    Buchholz,        ///< the opponents' points
    SonnebornBerger, ///< the points of those beaten, and half of those of the ones drawn with
    Wins,
    RoundsWon, ///< of a knock-out
};

struct Placing {
    int entrant = 0;
    int rank = 0;          ///< shared by those whom nothing tells apart
    QList<double> merit{}; ///< by `criteriaOf`
};

/// In the order in which they count.
[[nodiscard]] QList<Criterion> criteriaOf(Tournament::System system);
/// The leader first. In the Swiss system a bye or a forfeit counts as a game against one's own score.
[[nodiscard]] QList<Placing> ranking(const Tournament& tournament);

} // namespace sowstone
