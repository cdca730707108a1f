#include "app/tournament/ranking.h"

#include "app/tournament/merits.h"

namespace sowstone {
namespace {

/// Sorts each run of equal ranks by its latest merit, and gives new ranks where that differs.
void splitTies(QList<Placing>& placings, bool lowerIsBetter)
{
    rankBy(placings, [lowerIsBetter](const Placing& placing) {
        return std::pair(placing.rank, lowerIsBetter ? placing.merit.last() : -placing.merit.last());
    });
}

} // namespace

QList<Placing> ranking(const Tournament& tournament)
{
    if (!tournament.announced.isEmpty()) {
        return tournament.announced;
    }
    const Merits merits(tournament);
    QList<Placing> placings;
    for (int entrant = 0; entrant < tournament.size(); ++entrant) {
        placings.append({entrant, 1, {merits.score(entrant)}});
    }
    splitTies(placings, false);
    for (const TieBreak tieBreak : tournament.options.tieBreaks) {
        QMap<int, QList<int>> ties;
        for (const Placing& placing : std::as_const(placings)) {
            ties[placing.rank] << placing.entrant;
        }
        qsizetype place = 0;
        for (const QList<int>& tied : std::as_const(ties)) {
            for (const double merit : merits.of(tied, tieBreak)) {
                placings[place++].merit << merit;
            }
        }
        splitTies(placings, tieBreak == TieBreak::DirectEncounter);
    }
    return placings;
}

QList<GroupPlacing> groupRanking(const Tournament& tournament)
{
    QList<GroupPlacing> groups;
    QHash<QString, qsizetype> indices;
    for (const Entrant& entrant : tournament.entrants) {
        if (!entrant.group.isEmpty() && !indices.contains(entrant.groupKey())) {
            indices[entrant.groupKey()] = groups.size();
            groups.append({entrant.group});
        }
    }
    for (const Placing& placing : ranking(tournament)) {
        if (const qsizetype index = indices.value(tournament.entrants[placing.entrant].groupKey(), -1);
            index >= 0) {
            GroupPlacing& group = groups[index];
            group.points +=
                group.members.size() < tournament.options.countedPerGroup ? placing.merit.first() : 0;
            group.members << placing;
        }
    }
    rankBy(groups, [](const GroupPlacing& group) { return std::pair(-group.points, group.members[0].rank); });
    return groups;
}

} // namespace sowstone
