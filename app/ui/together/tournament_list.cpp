#include "app/ui/together/tournament_list.h"

#include "app/library/tournament_store.h"
#include "app/tournament/tables.h"

namespace sowstone {

void TournamentList::read(Library& library)
{
    QList<ListedEntry> rows;
    for (const auto& [id, tournament] : TournamentStore(library).all()) {
        rows.append({QString::number(id), tournament.name, TournamentTables::summary(tournament)});
    }
    m_rows.set(rows);
}

} // namespace sowstone
