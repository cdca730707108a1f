#pragma once

#include "app/tournament/score_card.h"

namespace sowstone {

/// Sorts `rows` by `key`, the lowest first, and sets each one's `rank`, which equals share.
template<class Row, class Key>
void rankBy(QList<Row>& rows, Key key)
{
    std::ranges::stable_sort(rows, {}, key);
    const QList<Row> sorted = rows; // the key may read the rank
    for (int place = 0; place < rows.size(); ++place) {
        const bool isTied = place > 0 && key(sorted[place]) == key(sorted[place - 1]);
        rows[place].rank = isTied ? rows[place - 1].rank : place + 1;
    }
}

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
