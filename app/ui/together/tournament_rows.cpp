#include "app/ui/together/tournament_rows.h"

namespace sowstone {

EntrantEntry entrantRow(const Entrant& entrant)
{
    return {entrant.name(), entrant.rating == 0 ? QString() : QString::number(entrant.rating), entrant.group,
            entrant.player.cpu.has_value(), entrant.withdrawn};
}

QList<PairingEntry> pairingRows(const Tournament& tournament, int round, const QSet<QUuid>& begun)
{
    QList<PairingEntry> rows;
    for (const Pairing& game : gamesByBoard(tournament.rounds.value(round))) {
        const bool isReplay = !rows.isEmpty() && game.has(rows.last().southEntrant);
        const auto points = [&](int entrant) { return TournamentTables::pointsOf(tournament, game, entrant); };
        rows.append({.board = game.board,
                     .south = tournament.entrants[game.south].name(),
                     .north = tournament.entrants[game.north].name(),
                     .southEntrant = game.south,
                     .northEntrant = game.north,
                     .replay = isReplay ? rows.last().replay + 1 : 0,
                     .result = static_cast<int>(tournament.resultOf(game)),
                     .score = points(game.south).isEmpty() ? QString()
                                                           : points(game.south) + " : " + points(game.north),
                     .southStones = game.stones ? QString::number(game.stones->south) : QString(),
                     .northStones = game.stones ? QString::number(game.stones->north) : QString(),
                     .hasGame = begun.contains(game.game)});
    }
    for (const int entrant : tournament.idle(round)) {
        rows.append({.south = tournament.entrants[entrant].name(),
                     .north = TournamentTables::whyIdle(tournament, round, entrant),
                     .southEntrant = entrant,
                     .northEntrant = Pairing::nobody});
    }
    return rows;
}

QList<TableEntry> tableRows(const Tournament& tournament, const Table& table)
{
    QList<TableEntry> rows;
    for (const int entrant : table.entrants) {
        const QStringList& cells = table.rows[rows.size()];
        QStringList spoken = cells.first(2);
        spoken.removeAll(QString());
        for (qsizetype column = 2; column < cells.size(); ++column) {
            if (!cells[column].isEmpty()) {
                spoken << table.headings[column] + ": " + cells[column];
            }
        }
        rows.append({cells, spoken.join(", "), entrant, tournament.entrants.value(entrant).withdrawn});
    }
    return rows;
}

} // namespace sowstone
