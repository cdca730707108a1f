#include "app/ui/together/tournament_plan.h"

#include "app/library/tournament_store.h"
#include "app/records/stored_record.h"
#include "app/tournament/tables.h"

namespace sowstone {

TournamentPlan::TournamentPlan(QObject* parent) : QObject(parent)
{
    connect(&m_roster, &EntrantRoster::changed, this, &TournamentPlan::follow);
}

Tournament TournamentPlan::draft() const
{
    return {
        .clock = m_clock, .system = static_cast<Tournament::System>(system()), .entrants = m_roster.entrants()};
}

void TournamentPlan::follow()
{
    m_choices.suit(draft());
    emit changed();
}

void TournamentPlan::clear()
{
    m_name = m_rules = m_clock = m_typed = QString();
    m_system.reset();
    m_choices.reset({});
    m_roster.clear();
}

void TournamentPlan::addFormer(Library* library)
{
    const auto take = [this](const std::optional<Tournament>& former) {
        if (former && !m_system) {
            m_system = static_cast<int>(former->system);
            m_choices.reset(*former);
        }
        m_roster.addFormer(former.value_or(Tournament()).entrants);
    };
    library->read(this, [](Sql& sql) { return TournamentStore(sql).latest(); }, take);
}

void TournamentPlan::begin(Library* library, const QString& name, const QString& rules)
{
    Tournament tournament = draft();
    tournament.name = oneLine(name.toStdString());
    tournament.rules = rules;
    tournament.date = QDate::currentDate();
    tournament.options = m_choices.options();
    if (std::exchange(m_beginning, true)) { // a second click must not make a second tournament
        return;
    }
    const auto add = [tournament](Sql& sql) {
        Tournament paired = tournament;
        return paired.begin().map([&] { return TournamentStore(sql).add(paired); });
    };
    library->write(this, add, [this](const tl::expected<QUuid, QString>& uid) {
        m_beginning = false;
        if (uid) {
            clear();
        }
        uid ? emit begun(uid->toString()) : emit refused(uid.error());
    });
}

int TournamentPlan::system() const
{
    // More than this cannot all meet in one evening.
    constexpr qsizetype mostForRoundRobin = 8;
    using enum Tournament::System;
    return m_system.value_or(
        static_cast<int>(m_roster.entrants().size() > mostForRoundRobin ? Swiss : RoundRobin));
}

void TournamentPlan::setSystem(int system)
{
    m_system = std::clamp(system, 0, static_cast<int>(Tournament::System::Swiss));
    follow();
}

QStringList TournamentPlan::systems()
{
    return TournamentTables::systemNames();
}

} // namespace sowstone
