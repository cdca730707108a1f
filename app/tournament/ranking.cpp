#include "app/tournament/ranking.h"

#include <numeric>

namespace sowstone {
namespace {

/// A decided game as one of its players had it.
struct Encounter {
    double points;
    int opponent; ///< whose score it is weighed by
};

QList<Encounter> encountersOf(const Tournament& tournament, int entrant)
{
    QList<Encounter> all;
    for (const Round& round : tournament.rounds) {
        for (const Pairing& game : round) {
            if (game.has(entrant) && tournament.resultOf(game) != Pairing::Result::Open) {
                const bool isUnreal = game.isBye() || (tournament.system == Tournament::System::Swiss &&
                                                       !tournament.wasPlayed(game));
                all.append({tournament.halfPoints(game, entrant) / 2.0,
                            isUnreal ? entrant : game.opponentOf(entrant)});
            }
        }
    }
    return all;
}

double meritBy(Criterion criterion, const QList<Encounter>& own, double ownScore, const QList<double>& scores)
{
    QList<double> terms;
    for (const auto& [points, opponent] : own) {
        switch (criterion) {
        case Criterion::Points:
            terms << points;
            break;
        case Criterion::DirectEncounter:
            terms << (scores[opponent] == ownScore ? points : 0);
            break;
        case Criterion::BuchholzCut:
        case Criterion::Buchholz:
            terms << scores[opponent];
            break;
        case Criterion::SonnebornBerger:
            terms << points * scores[opponent];
            break;
        case Criterion::Wins:
        case Criterion::RoundsWon:
            terms << (points == 1 ? 1 : 0);
        }
    }
    const double cut = criterion == Criterion::BuchholzCut && !terms.isEmpty() ? std::ranges::min(terms) : 0;
    return std::accumulate(terms.begin(), terms.end(), -cut);
}

} // namespace

QList<Criterion> criteriaOf(Tournament::System system)
{
    using enum Criterion;
    if (system == Tournament::System::KnockOut) {
        return {RoundsWon};
    }
    return system == Tournament::System::Swiss ? QList{Points, BuchholzCut, Buchholz, SonnebornBerger, Wins}
                                               : QList{Points, DirectEncounter, SonnebornBerger, Wins};
}

QList<Placing> ranking(const Tournament& tournament)
{
    QList<QList<Encounter>> encounters;
    QList<double> scores;
    for (int entrant = 0; entrant < tournament.size(); ++entrant) {
        encounters << encountersOf(tournament, entrant);
        scores << meritBy(Criterion::Points, encounters.last(), 0, {});
    }
    QList<Placing> placings;
    for (int entrant = 0; entrant < tournament.size(); ++entrant) {
        Placing placing{entrant};
        for (const Criterion criterion : criteriaOf(tournament.system)) {
            placing.merit << meritBy(criterion, encounters[entrant], scores[entrant], scores) + 0.0;
        }
        placings << placing;
    }
    std::ranges::stable_sort(placings, [](const Placing& a, const Placing& b) { return b.merit < a.merit; });
    for (int place = 0; place < placings.size(); ++place) {
        const bool isTied = place > 0 && placings[place].merit == placings[place - 1].merit;
        placings[place].rank = isTied ? placings[place - 1].rank : place + 1;
    }
    return placings;
}

} // namespace sowstone
