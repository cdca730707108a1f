#pragma once

#include "app/tournament/score_card.h"

namespace sowstone {

/// The leader first: as announced, or else by points and the tie-breaks of FIDE's regulation C.07 (March 2026).
/// The merit of `DirectEncounter` is a place among those tied, or 0 where it tells none of them apart.
[[nodiscard]] QList<Placing> ranking(const Tournament& tournament);

struct GroupPlacing {
    QString name;
    int rank = 0;
    double points = 0;        ///< of its best players
    QList<Placing> members{}; ///< the best first
};

/// The best first. Groups with as many points are ordered by their best player's place.
[[nodiscard]] QList<GroupPlacing> groupRanking(const Tournament& tournament);

} // namespace sowstone
