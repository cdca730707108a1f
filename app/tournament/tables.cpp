#include "app/tournament/tables.h"

#include "app/rating/standings_text.h"
#include "app/text/game_words.h"
#include "app/text/player_words.h"
#include "app/tournament/ranking.h"

#include <QLocale>

namespace sowstone {
namespace {

QStringList leadingHeadings(const Tournament& tournament)
{
    const bool isKnockOut = tournament.system == Tournament::System::KnockOut;
    return {"#", TournamentTables::tr("Name"),
            isKnockOut ? TournamentTables::tr("Rounds") : TournamentTables::tr("Points")};
}

QString entrantName(const Entrant& entrant)
{
    //: A player who has left a tournament
    return entrant.withdrawn ? TournamentTables::tr("%1 (withdrawn)").arg(entrant.name()) : entrant.name();
}

QString markOf(const CardLine& line)
{
    using enum CardLine::Kind;
    if (!line.counts) {
        return {};
    }
    if (line.kind == Played || line.halfPoints == 1) {
        return TournamentTables::withHalf(line.points());
    }
    return line.halfPoints > 0 ? "+" : "−";
}

/// What follows the points in an entrant's row of the cross-table. `rows` has each entrant's.
QStringList resultCells(const Tournament& tournament, const ScoreCard& card, const QList<int>& rows)
{
    const bool byOpponent = tournament.system == Tournament::System::RoundRobin;
    QStringList cells(byOpponent ? tournament.size() : tournament.roundsPaired());
    for (const CardLine& line : card) {
        const int opponent = rows.value(line.opponent, -1);
        if (byOpponent && opponent < 0) {
            continue;
        }
        // Two may meet twice: after a knock-out's draw, or in a double round robin from a file.
        QString& cell = cells[byOpponent ? opponent : line.round];
        const QString against = byOpponent || opponent < 0 ? QString() : QString("(%1)").arg(opponent + 1);
        cell = (cell.section('(', 0, 0) + ' ' + markOf(line) + ' ' + against).simplified();
    }
    return cells;
}

} // namespace

Table TournamentTables::pairings(const Tournament& tournament, int round)
{
    //: One of the numbered places at which a round's games are played
    Table table{roundName(round),
                {tr("Board"), startingSide(), tr("Points"), PlayerWords::sideName(Side::North), tr("Points")}};
    const auto name = [&tournament](int entrant) { return tournament.entrants[entrant].name(); };
    for (const Pairing& game : gamesByBoard(tournament.rounds.value(round))) {
        const auto points = [&](int entrant) {
            const QString own = pointsOf(tournament, game, entrant);
            return !game.stones ? own
                                : QString("%1 (%2)").arg(own, QString::number(entrant == game.south
                                                                                  ? game.stones->south
                                                                                  : game.stones->north));
        };
        table.rows.append({QString::number(game.board), name(game.south), points(game.south), name(game.north),
                           points(game.north)});
    }
    for (const int entrant : tournament.idle(round)) {
        table.rows.append({{}, name(entrant), {}, whyIdle(tournament, round, entrant), {}});
    }
    return table;
}

Table TournamentTables::pairings(const Tournament& tournament)
{
    Table all{tr("Pairings")};
    for (int round = 0; round < tournament.roundsPaired(); ++round) {
        const Table one = pairings(tournament, round);
        all.headings = QStringList{tr("Round")} + one.headings;
        for (const QStringList& row : one.rows) {
            all.rows << QStringList{QString::number(round + 1)} + row;
        }
    }
    return all;
}

Table TournamentTables::standings(const Tournament& tournament)
{
    const QList<TieBreak>& tieBreaks = tournament.options.tieBreaks;
    Table table{tr("Standings"), leadingHeadings(tournament)};
    for (const TieBreak tieBreak : tieBreaks) {
        table.headings << TieBreakNames::of(tieBreak).shortName();
    }
    for (const Placing& placing : ranking(tournament)) {
        QStringList row{QString::number(placing.rank), entrantName(tournament.entrants[placing.entrant])};
        for (qsizetype index = 0; index < placing.merit.size(); ++index) {
            const bool isMoot =
                index > 0 && tieBreaks[index - 1] == TieBreak::DirectEncounter && placing.merit[index] == 0;
            row << (isMoot ? QString() : QString::number(placing.merit[index], 'g', 10));
        }
        table.rows << row;
        table.entrants << placing.entrant;
    }
    return table;
}

Table TournamentTables::crossTable(const Tournament& tournament)
{
    const QList<Placing> placings = ranking(tournament);
    const QList<ScoreCard> cards = scoreCards(tournament);
    QList<int> rows(tournament.size());
    for (int row = 0; row < placings.size(); ++row) {
        rows[placings[row].entrant] = row;
    }
    Table table{tr("Cross-table"), leadingHeadings(tournament)};
    for (const Placing& placing : placings) {
        QStringList cells = resultCells(tournament, cards[placing.entrant], rows);
        if (tournament.system == Tournament::System::RoundRobin) {
            cells[rows[placing.entrant]] = "×";
        }
        table.rows << QStringList{QString::number(table.rows.size() + 1),
                                  entrantName(tournament.entrants[placing.entrant]),
                                  QString::number(placing.merit.front())} +
                          cells;
        table.entrants << placing.entrant;
    }
    for (int column = 1; table.headings.size() < table.rows.front().size(); ++column) {
        table.headings << QString::number(column);
    }
    return table;
}

Table TournamentTables::groups(const Tournament& tournament)
{
    //: Schools, classes or teams
    Table table{tr("Groups"), leadingHeadings(tournament)};
    //: A player's rank among all players
    table.headings << tr("Rank");
    for (const GroupPlacing& group : groupRanking(tournament)) {
        table.rows.append({QString::number(group.rank), group.name, QString::number(group.points), {}});
        table.entrants << Pairing::nobody;
        for (int listed = 0; const Placing& member : group.members) {
            const QString points = QString::number(member.merit.first());
            table.rows.append({{},
                               entrantName(tournament.entrants[member.entrant]),
                               listed++ < tournament.options.countedPerGroup ? points : '(' + points + ')',
                               QString::number(member.rank)});
            table.entrants << member.entrant;
        }
    }
    return table;
}

QString TournamentTables::pointsOf(const Tournament& tournament, const Pairing& pairing, int entrant)
{
    return markOf({.kind = tournament.wasPlayed(pairing) ? CardLine::Kind::Played : CardLine::Kind::Forfeit,
                   .halfPoints = tournament.halfPoints(pairing, entrant),
                   .counts = !pairing.isBye() && tournament.resultOf(pairing) != Pairing::Result::Open});
}

QString TournamentTables::withHalf(double points)
{
    const int halves = qRound(2 * points);
    return (halves == 1 ? QString() : QString::number(halves / 2)) + (halves % 2 == 1 ? "½" : "");
}

QString TournamentTables::whyIdle(const Tournament& tournament, int round, int entrant)
{
    const QMap<int, Absence>& absences = tournament.entrants[entrant].absences;
    if (seatOf(tournament.rounds.value(round), entrant) >= 0 ||
        tournament.system != Tournament::System::Swiss || absences.value(round) == Absence::FullPoint) {
        //: A round without an opponent
        return tr("Bye");
    }
    if (!absences.contains(round)) {
        return tr("Not paired");
    }
    return absences[round] == Absence::HalfPoint ? tr("Absent, ½ point") : tr("Absent");
}

QString TournamentTables::roundName(int round)
{
    return tr("Round %1").arg(round + 1);
}

QString TournamentTables::startingSide()
{
    //: The side that makes the first move
    return tr("South starts");
}

QStringList TournamentTables::systemNames()
{
    return {tr("Round robin"), tr("Knock-out"),
            //: The Swiss system of pairing
            tr("Swiss")};
}

QString TournamentTables::gameName(const Tournament& tournament)
{
    const auto rules = parseRules(tournament.rules.toStdString());
    return rules ? GameWords::title(*rules) : tournament.rules;
}

QString TournamentTables::progress(const Tournament& tournament)
{
    return tournament.isOver() ? tr("Finished")
                               : tr("Round %1 of %2")
                                     .arg(QString::number(tournament.currentRound() + 1),
                                          QString::number(tournament.roundsInAll()));
}

QString TournamentTables::summary(const Tournament& tournament)
{
    QStringList parts{systemNames().at(static_cast<int>(tournament.system)), gameName(tournament),
                      tournament.clock, progress(tournament)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString TournamentTables::datedSummary(const Tournament& tournament)
{
    return summary(tournament) +
           (tournament.date.isValid() ? " · " + QLocale().toString(tournament.date, "d MMM yyyy") : QString());
}

QString TournamentTables::legend(const Tournament& tournament)
{
    QStringList parts;
    for (const TieBreak tieBreak : tournament.options.tieBreaks) {
        const TieBreakNames& names = TieBreakNames::of(tieBreak);
        parts << names.shortName() + " = " + names.description();
    }
    return parts.join(" · ");
}

QString asCsv(const Table& table)
{
    QString csv;
    for (QStringList row : QList<QStringList>{table.headings} + table.rows) {
        // A lone sign is no formula.
        std::ranges::transform(row, row.begin(),
                               [](const QString& cell) { return cell == "+" ? cell : csvField(cell); });
        csv += row.join(',') + "\r\n";
    }
    return csv;
}

} // namespace sowstone
