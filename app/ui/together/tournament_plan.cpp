#include "app/ui/together/tournament_plan.h"

#include "app/library/tournament_store.h"
#include "app/records/stored_record.h"
#include "app/support/language.h"
#include "app/text/strings.h"
#include "app/tournament/tables.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <bit>

namespace sowstone {

TournamentPlan::TournamentPlan(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &TournamentPlan::changed);
}

QString TournamentPlan::add(const QString& typed)
{
    static const QRegularExpression separator(R"([;؛；\r\n\x{2028}\x{2029}])");
    QList<Tournament::Entrant> entrants = m_entrants;
    for (const QString& text : typed.split(separator)) {
        const auto player = Player::parse(text);
        if (!player) {
            return player.error();
        }
        if (std::ranges::any_of(entrants,
                                [&](const Tournament::Entrant& one) { return one.player.isSameAs(*player); })) {
            return tr("%1 is in the tournament already.").arg(TournamentTables::nameOf(*player));
        }
        if (*player != Player()) {
            entrants.append({*player});
        }
        if (entrants.size() > Tournament::mostEntrants) {
            return errorOf(Tournament{.entrants = entrants}.begin());
        }
    }
    m_entrants = entrants;
    emit changed();
    return {};
}

void TournamentPlan::remove(int seed)
{
    if (seed >= 0 && seed < m_entrants.size()) {
        m_entrants.removeAt(seed);
        emit changed();
    }
}

void TournamentPlan::shuffle()
{
    std::shuffle(m_entrants.begin(), m_entrants.end(), *QRandomGenerator::global());
    emit changed();
}

void TournamentPlan::clear()
{
    m_name = m_rules = m_clock = m_typed = QString();
    m_system = 0;
    m_rounds.reset();
    m_entrants.clear();
    emit changed();
}

void TournamentPlan::begin(Library* library, const QString& name, const QString& rules)
{
    Tournament tournament{.name = oneLine(name.toStdString()),
                          .rules = rules,
                          .clock = m_clock,
                          .system = static_cast<Tournament::System>(m_system),
                          .swissRounds = rounds(),
                          .entrants = m_entrants};
    if (const auto paired = tournament.begin(); !paired) {
        emit refused(paired.error());
    } else if (!std::exchange(m_beginning, true)) { // a second click must not make a second tournament
        using Added = tl::expected<QUuid, QString>;
        library->write(
            this, [tournament](Sql& sql) { return Added(TournamentStore(sql).add(tournament)); },
            [this](const Added& uid) {
                m_beginning = false;
                if (uid) {
                    clear();
                }
                uid ? emit begun(uid->toString()) : emit refused(uid.error());
            });
    }
}

QStringList TournamentPlan::systems()
{
    return TournamentTables::systemNames();
}

QStringList TournamentPlan::names() const
{
    QStringList all;
    for (const Tournament::Entrant& entrant : m_entrants) {
        all << TournamentTables::nameOf(entrant.player);
    }
    return all;
}

int TournamentPlan::rounds() const
{
    const auto enough = static_cast<int>(std::bit_width(static_cast<std::size_t>(m_entrants.size())));
    return std::clamp(m_rounds.value_or(enough), 1, mostRounds());
}

void TournamentPlan::setRounds(int rounds)
{
    m_rounds = rounds;
    emit changed();
}

} // namespace sowstone
