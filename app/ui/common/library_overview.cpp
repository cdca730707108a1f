#include "app/ui/common/library_overview.h"

#include "app/library/game_store.h"
#include "app/library/leaderboard.h"
#include "app/library/people.h"

namespace sowstone {

Standing LibraryOverview::standingOf(const QString& name, const QString& rules) const
{
    const Player person = Player::person(name).value_or(Player());
    const QList<Standing> table = m_facts.standings.value(rules);
    const auto found = std::ranges::find_if(
        table, [&person](const Standing& standing) { return person.isSameAs({.name = standing.name}); });
    return found == table.end() ? Standing() : *found;
}

void LibraryOverview::read()
{
    const auto query = [](Sql& sql) {
        Facts facts{.names = People(sql).names(), .rules = GameStore(sql).rules(), .standings = {}};
        for (const QString& rules : std::as_const(facts.rules)) {
            facts.standings[rules] = Leaderboard(sql).standings(rules);
        }
        return facts;
    };
    ask(query, [this](const Facts& facts) { m_facts = facts; });
}

} // namespace sowstone
