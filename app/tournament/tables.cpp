#include "app/tournament/tables.h"

#include "app/rating/standings_text.h"
#include "app/text/game_words.h"
#include "app/text/player_words.h"
#include "app/tournament/ranking.h"

namespace sowstone {
namespace {

QString headingOf(Criterion criterion)
{
    switch (criterion) {
    case Criterion::Points:
        return TournamentTables::tr("Points");
    case Criterion::DirectEncounter:
        //: The points from the games between players who are tied
        return TournamentTables::tr("Direct");
    case Criterion::BuchholzCut:
        return "BH−1";
    case Criterion::Buchholz:
        return "BH";
    case Criterion::SonnebornBerger:
        return "SB";
    case Criterion::Wins:
    case Criterion::RoundsWon:
        break;
    }
    return TournamentTables::tr("Wins");
}

QString entrantName(const Tournament& tournament, int entrant)
{
    const auto& [player, withdrawn] = tournament.entrants[entrant];
    const QString name = TournamentTables::nameOf(player);
    //: A player who has left a tournament
    return withdrawn ? TournamentTables::tr("%1 (withdrawn)").arg(name) : name;
}

/// What follows the name in an entrant's row of the cross-table. `rows` has each entrant's.
QStringList resultCells(const Tournament& tournament, int entrant, const QList<int>& rows)
{
    const bool byOpponent = tournament.system == Tournament::System::RoundRobin;
    QStringList cells(byOpponent ? tournament.size() : tournament.rounds.size());
    for (int round = 0; round < tournament.rounds.size(); ++round) {
        for (const Pairing& game : tournament.rounds[round]) {
            if (!game.has(entrant)) {
                continue;
            }
            const QString points = TournamentTables::pointsOf(tournament, game, entrant);
            const int opponent = rows.value(game.opponentOf(entrant), -1);
            if (byOpponent && !game.isBye()) {
                cells[opponent] = points;
            } else if (!byOpponent) {
                // A drawn game of a knock-out has another after it, against the same player.
                const QString against = game.isBye() ? QString() : QString("(%1)").arg(opponent + 1);
                cells[round] = (cells[round].section('(', 0, 0) + points + ' ' + against).simplified();
            }
        }
    }
    if (byOpponent) {
        cells[rows[entrant]] = "×";
    }
    return cells;
}

} // namespace

Table TournamentTables::pairings(const Tournament& tournament)
{
    Table table{tr("Pairings"),
                {tr("Round"), PlayerWords::sideName(Side::South), tr("Points"),
                 PlayerWords::sideName(Side::North), tr("Points")}};
    for (int round = 0; round < tournament.rounds.size(); ++round) {
        for (const Pairing& game : tournament.rounds[round]) {
            table.rows.append({QString::number(round + 1), nameOf(tournament.entrants[game.south].player),
                               pointsOf(tournament, game, game.south),
                               //: A round without an opponent
                               game.isBye() ? tr("Bye") : nameOf(tournament.entrants[game.north].player),
                               game.isBye() ? QString() : pointsOf(tournament, game, game.north)});
        }
    }
    return table;
}

Table TournamentTables::standings(const Tournament& tournament)
{
    Table table{tr("Standings"), {"#", tr("Name")}};
    for (const Criterion criterion : criteriaOf(tournament.system)) {
        table.headings << headingOf(criterion);
    }
    for (const Placing& placing : ranking(tournament)) {
        QStringList row{QString::number(placing.rank), entrantName(tournament, placing.entrant)};
        for (const double merit : placing.merit) {
            row << QString::number(merit);
        }
        table.rows << row;
        table.entrants << placing.entrant;
    }
    return table;
}

Table TournamentTables::crossTable(const Tournament& tournament)
{
    const QList<Placing> placings = ranking(tournament);
    QList<int> rows(tournament.size());
    for (int row = 0; row < placings.size(); ++row) {
        rows[placings[row].entrant] = row;
    }
    Table table{tr("Cross-table"), {"#", tr("Name"), headingOf(criteriaOf(tournament.system).front())}};
    for (const Placing& placing : placings) {
        table.rows << QStringList{QString::number(table.rows.size() + 1),
                                  entrantName(tournament, placing.entrant),
                                  QString::number(placing.merit.front())} +
                          resultCells(tournament, placing.entrant, rows);
        table.entrants << placing.entrant;
    }
    for (int column = 1; table.headings.size() < table.rows.front().size(); ++column) {
        table.headings << QString::number(column);
    }
    return table;
}

QString TournamentTables::nameOf(const Player& player)
{
    if (player.cpu) {
        // Two entrants may differ only in their ratings.
        return player.cpu->kind == Cpu::Kind::Rating ? PlayerWords::strength(*player.cpu)
                                                     : PlayerWords::listed(*player.cpu);
    }
    return player.name.isEmpty() ? QCoreApplication::translate("sowstone::GameRowsModel", "Unnamed")
                                 : player.name;
}

QString TournamentTables::pointsOf(const Tournament& tournament, const Pairing& pairing, int entrant)
{
    const int halves = tournament.halfPoints(pairing, entrant);
    if (tournament.resultOf(pairing) == Pairing::Result::Open || (pairing.isBye() && halves == 0)) {
        return {};
    }
    if (!tournament.wasPlayed(pairing)) {
        return halves > 0 ? "+" : "−";
    }
    return halves == 1 ? "½" : QString::number(halves / 2);
}

QStringList TournamentTables::systemNames()
{
    return {tr("Round robin"), tr("Knock-out"),
            //: The Swiss system of pairing
            tr("Swiss")};
}

QString TournamentTables::summary(const Tournament& tournament)
{
    const auto rules = parseRules(tournament.rules.toStdString());
    const auto open = std::ranges::find_if(tournament.rounds,
                                           [&](const Round& round) { return !tournament.isComplete(round); });
    const qsizetype round = std::min(open - tournament.rounds.begin() + 1, tournament.rounds.size());
    QStringList parts{
        systemNames().at(static_cast<int>(tournament.system)),
        rules ? GameWords::title(*rules) : tournament.rules, tournament.clock,
        tournament.isOver()
            ? tr("Finished")
            : tr("Round %1 of %2").arg(QString::number(round), QString::number(tournament.roundsInAll()))};
    parts.removeAll(QString());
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
