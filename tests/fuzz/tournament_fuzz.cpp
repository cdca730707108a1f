// The input is a tournament as a library or a backup holds it.

#include "app/tournament/ranking.h"
#include "app/tournament/tables.h"
#include "tests/fuzz/fuzz_target.h"

namespace sowstone::fuzz {
namespace {

void requireShown(const Tournament& tournament)
{
    require(tournamentFrom(toJson(tournament)) == tournament, "a tournament is read back as it was written");
    require(ranking(tournament).size() == tournament.size(), "everyone is ranked");
    require(!TournamentTables::summary(tournament).isEmpty(), "it has a summary");
    for (const Table& table :
         {TournamentTables::pairings(tournament), TournamentTables::standings(tournament),
          TournamentTables::crossTable(tournament), TournamentTables::groups(tournament)}) {
        for (const QStringList& row : table.rows) {
            require(row.size() == table.headings.size(), "a row has a cell under each heading");
        }
    }
}

void finishLastRound(Tournament& tournament)
{
    const int last = static_cast<int>(tournament.rounds.size()) - 1;
    for (int board = 0; board < tournament.rounds.value(last).size(); ++board) {
        std::ignore = tournament.setResult(last, board, Pairing::Result::SouthWon);
    }
}

} // namespace

void tryInput(std::string_view input)
{
    auto tournament = tournamentFrom(QString::fromUtf8(QByteArrayView(input)));
    if (!tournament) {
        return;
    }
    requireShown(*tournament);
    finishLastRound(*tournament);
    std::ignore = tournament->pairRound();
    std::ignore = tournament->admit({{.name = "Late"}});
    std::ignore = tournament->pairByHand(tournament->currentRound(), 1, 2);
    std::ignore = tournament->setAbsence(1, tournament->currentRound(), Absence::HalfPoint);
    std::ignore = tournament->setWithdrawn(0, true);
    requireShown(*tournament);
}

} // namespace sowstone::fuzz
