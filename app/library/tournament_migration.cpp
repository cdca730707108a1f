// Version 9 of the schema keeps the standings that a finished tournament announced. Until then they were worked
// out each time, by rules that differ from today's for unplayed rounds.

#include "app/library/migration_steps.h"
#include "app/library/tournament_games.h"
#include "app/tournament/ranking.h"

namespace sowstone {
namespace {

/// A bye, and a forfeit in the Swiss system, was a game against one's own score.
QList<double> formerMerit(const Tournament& tournament, const QList<ScoreCard>& cards, int entrant)
{
    const bool isSwiss = tournament.system == Tournament::System::Swiss;
    const double own = pointsOf(cards[entrant]);
    double direct = 0;
    double buchholz = 0;
    double weakest = -1;
    double sonnebornBerger = 0;
    double wins = 0;
    for (const CardLine& line : cards[entrant]) {
        if (line.kind != CardLine::Kind::Absence) {
            const bool isReal =
                line.kind == CardLine::Kind::Played || (line.kind == CardLine::Kind::Forfeit && !isSwiss);
            const double opponent = isReal ? pointsOf(cards[line.opponent]) : own;
            direct += opponent == own ? line.points() : 0;
            buchholz += opponent;
            weakest = weakest < 0 ? opponent : std::min(weakest, opponent);
            sonnebornBerger += line.points() * opponent;
            wins += line.halfPoints == 2 ? 1 : 0;
        }
    }
    return isSwiss ? QList{own, buchholz - std::max(weakest, 0.0), buchholz, sonnebornBerger, wins}
                   : QList{own, direct, sonnebornBerger, wins};
}

void announceAsBefore(Tournament& tournament)
{
    using enum TieBreak;
    tournament.options.tieBreaks = tournament.system == Tournament::System::Swiss
                                       ? QList{BuchholzCut, Buchholz, SonnebornBerger, RoundsWon}
                                       : QList{DirectEncounter, SonnebornBerger, RoundsWon};
    const QList<ScoreCard> cards = scoreCards(tournament);
    QList<Placing> placings;
    for (int entrant = 0; entrant < tournament.size(); ++entrant) {
        placings.append({entrant, 0, formerMerit(tournament, cards, entrant)});
    }
    rankBy(placings, [](Placing placing) {
        std::ranges::transform(placing.merit, placing.merit.begin(), std::negate());
        return placing.merit;
    });
    tournament.announced = placings;
}

} // namespace

void completeVersion9(Sql& sql)
{
    for (const qint64 id : sql.integers("SELECT id FROM tournaments")) {
        Rows row = sql.run("SELECT uid, json, updated_at FROM tournaments WHERE id = ?", {id});
        auto tournament = row.next() ? tournamentFrom(row.text(1)) : std::nullopt;
        if (!tournament) {
            continue;
        }
        TournamentGames(sql, row.uid(0)).giveResults(*tournament);
        tournament->date = QDateTime::fromMSecsSinceEpoch(row.integer(2)).date();
        if (tournament->isOver() && tournament->system != Tournament::System::KnockOut) {
            announceAsBefore(*tournament);
        }
        sql.run("UPDATE tournaments SET json = ? WHERE id = ?", {toJson(*tournament), id});
    }
}

} // namespace sowstone
