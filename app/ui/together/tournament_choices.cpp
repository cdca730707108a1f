#include "app/ui/together/tournament_choices.h"

#include "app/support/language.h"

#include <bit>

namespace sowstone {

TournamentChoices::TournamentChoices(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &TournamentChoices::show);
    show();
}

void TournamentChoices::reset(const Tournament& tournament)
{
    const bool hasBegun = !tournament.rounds.isEmpty();
    m_rounds = hasBegun && tournament.system == Tournament::System::Swiss
                   ? std::optional(tournament.options.swissRounds)
                   : std::nullopt;
    const bool isUsual =
        !hasBegun || tournament.options.tieBreaks == Tournament::usualTieBreaks(tournament.system);
    m_order = isUsual ? std::nullopt : std::optional(tournament.options.tieBreaks);
    m_groupsApart = tournament.options.keepsGroupsApart;
    m_countedPerGroup = tournament.options.countedPerGroup;
    suit(tournament);
}

void TournamentChoices::suit(const Tournament& tournament)
{
    m_system = tournament.system;
    m_hasGroups = tournament.hasGroups();
    m_enoughRounds =
        static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(tournament.size() - 1, 0))));
    m_leastRounds = std::max(tournament.roundsPaired(), 1);
    m_mostRounds = std::max(
        {Tournament::mostSwissRounds(tournament.size()), tournament.options.swissRounds, m_leastRounds});
    show();
}

void TournamentChoices::show()
{
    QList<ChoiceEntry> others;
    for (const TieBreakNames& names : TieBreakNames::all()) {
        if (!order().contains(names.tieBreak)) {
            others.append({names.code, names.description()});
        }
    }
    m_others.set(others);
    emit changed();
}

TournamentOptions TournamentChoices::options() const
{
    return {rounds(), order(), m_groupsApart, m_countedPerGroup};
}

void TournamentChoices::addTieBreak(const QString& code)
{
    if (const auto added = TieBreakNames::withCode(code); added && !order().contains(*added)) {
        m_order = order() << *added;
        show();
    }
}

void TournamentChoices::removeTieBreak(int index)
{
    if (QList<TieBreak> next = order(); index >= 0 && index < next.size()) {
        next.removeAt(index);
        m_order = next;
        show();
    }
}

void TournamentChoices::raiseTieBreak(int index)
{
    if (QList<TieBreak> next = order(); index > 0 && index < next.size()) {
        next.swapItemsAt(index - 1, index);
        m_order = next;
        show();
    }
}

int TournamentChoices::rounds() const
{
    return std::clamp(m_rounds.value_or(m_enoughRounds), m_leastRounds, m_mostRounds);
}

void TournamentChoices::setRounds(int rounds)
{
    m_rounds = rounds;
    emit changed();
}

QStringList TournamentChoices::tieBreaks() const
{
    QStringList meanings;
    for (const TieBreak tieBreak : order()) {
        meanings << TieBreakNames::of(tieBreak).description();
    }
    return meanings;
}

} // namespace sowstone
