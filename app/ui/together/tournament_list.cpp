#include "app/ui/together/tournament_list.h"

#include "app/library/tournament_store.h"
#include "app/tournament/tables.h"

namespace sowstone {

void TournamentList::read()
{
    using Found = QList<std::pair<QUuid, Tournament>>;
    const auto query = [onlyRunning = m_onlyRunning](Sql& sql) {
        if (!onlyRunning) {
            return TournamentStore(sql).all();
        }
        const auto running = TournamentStore(sql).running();
        return running ? Found{*running} : Found();
    };
    ask(query, [this](const Found& all) {
        QList<ListedEntry> rows;
        for (const auto& [uid, tournament] : all) {
            rows.append({uid.toString(), tournament.name,
                         m_onlyRunning ? TournamentTables::progress(tournament)
                                       : TournamentTables::datedSummary(tournament)});
        }
        m_rows.set(rows);
    });
}

} // namespace sowstone
