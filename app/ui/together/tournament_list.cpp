#include "app/ui/together/tournament_list.h"

#include "app/library/tournament_store.h"
#include "app/tournament/tables.h"

namespace sowstone {

void TournamentList::read()
{
    ask([](Sql& sql) { return TournamentStore(sql).all(); },
        [this](const auto& all) {
            QList<ListedEntry> rows;
            for (const auto& [uid, tournament] : all) {
                rows.append({uid.toString(), tournament.name, TournamentTables::summary(tournament)});
            }
            m_rows.set(rows);
        });
}

} // namespace sowstone
