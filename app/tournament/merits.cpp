#include "app/tournament/merits.h"

#include <QSet>

#include <numeric>

namespace sowstone {
namespace {

using Kind = CardLine::Kind;

/// 16.1.2: a round that the player did not come to.
bool isMissed(const CardLine& line)
{
    return (line.kind == Kind::Absence || line.kind == Kind::Forfeit) && line.halfPoints < 2;
}

/// 16.3: rounds without a pairing after a player's last appearance count as draws.
double adjustedPoints(const ScoreCard& card)
{
    double sum = 0;
    bool hasLeft = true;
    for (qsizetype index = card.size(); index-- > 0;) {
        const CardLine& line = card[index];
        hasLeft = hasLeft && isMissed(line);
        sum += hasLeft && line.kind == Kind::Absence ? 0.5 : line.points();
    }
    return sum;
}

template<class Term>
double sumOf(const ScoreCard& card, Term term)
{
    return std::transform_reduce(card.begin(), card.end(), 0.0, std::plus(), term);
}

} // namespace

Merits::Merits(const Tournament& tournament)
    : m_system(tournament.system),
      m_allHaveMet(m_system == Tournament::System::RoundRobin && tournament.isOver()),
      m_cards(scoreCards(tournament))
{
    for (ScoreCard& card : m_cards) {
        // One whose game goes on has not left, whatever they have missed before it.
        const bool isPlaying = !card.isEmpty() && card.last().kind == Kind::Open;
        card.removeIf([](const CardLine& line) { return !line.counts; });
        m_adjusted << (m_system == Tournament::System::Swiss && !isPlaying ? adjustedPoints(card)
                                                                           : pointsOf(card));
    }
}

double Merits::score(int entrant) const
{
    return m_system == Tournament::System::KnockOut ? of(entrant, TieBreak::RoundsWon)
                                                    : pointsOf(m_cards[entrant]);
}

QList<double> Merits::of(const QList<int>& tied, TieBreak tieBreak) const
{
    if (tieBreak == TieBreak::DirectEncounter) {
        return directEncounter(tied);
    }
    QList<double> merits;
    for (const int entrant : tied) {
        merits << of(entrant, tieBreak);
    }
    return merits;
}

double Merits::of(int entrant, TieBreak tieBreak) const
{
    const ScoreCard& card = m_cards[entrant];
    switch (tieBreak) {
    case TieBreak::SonnebornBerger:
        return sumOf(card, [&](const CardLine& line) { return line.points() * opposition(entrant, line); });
    case TieBreak::GamesWon:
        return sumOf(card,
                     [](const CardLine& line) { return line.kind == Kind::Played && line.halfPoints == 2; });
    case TieBreak::RoundsWon:
        return sumOf(card, [](const CardLine& line) { return line.halfPoints == 2; });
    case TieBreak::Progressive:
        return sumOf(
            card, [&](const CardLine& line) { return line.points() * (card.last().round + 1 - line.round); });
    case TieBreak::GamesAsNorth:
        return sumOf(card, [](const CardLine& line) { return line.kind == Kind::Played && !line.isSouth; });
    case TieBreak::Stones:
        return sumOf(card, [](const CardLine& line) { return line.stones; });
    default:
        return buchholz(entrant, tieBreak);
    }
}

/// 15.2: where the pairings are fixed beforehand, a forfeit is a game like any other.
bool Merits::isGame(const CardLine& line) const
{
    return line.kind == Kind::Played || (line.kind == Kind::Forfeit && m_system != Tournament::System::Swiss);
}

/// 16.4: an unplayed round is a game against one's own score, but not above that of the opponent who was
/// paired, or without one above a draw in every round.
double Merits::opposition(int entrant, const CardLine& line) const
{
    if (isGame(line)) {
        return m_adjusted[line.opponent];
    }
    if (m_system != Tournament::System::Swiss) {
        return 0;
    }
    const double allDraws = static_cast<double>(m_cards[entrant].size()) / 2;
    return std::min(score(entrant), line.kind == Kind::Forfeit ? m_adjusted[line.opponent] : allDraws);
}

double Merits::buchholz(int entrant, TieBreak variant) const
{
    // 16.5: a round that the player missed is cut before any other.
    QList<std::pair<bool, double>> terms;
    for (const CardLine& line : m_cards[entrant]) {
        if (isGame(line) || m_system == Tournament::System::Swiss) {
            terms.append({isGame(line) || !isMissed(line), opposition(entrant, line)});
        }
    }
    if (variant != TieBreak::Buchholz && !terms.isEmpty()) {
        terms.erase(std::ranges::min_element(terms));
    }
    if (variant == TieBreak::MedianBuchholz && !terms.isEmpty()) {
        terms.erase(std::ranges::max_element(terms, {}, &std::pair<bool, double>::second));
    }
    return std::transform_reduce(terms.begin(), terms.end(), 0.0, std::plus(),
                                 [](const auto& term) { return term.second; });
}

/// 6.2 and 6.3, once: the best first.
QList<QList<int>> Merits::splitByEncounters(const QList<int>& tied) const
{
    struct Standing {
        int entrant;
        double points = 0;
        double most = 0; ///< had they beaten all those whom they have not met
    };
    const QSet<int> rivals(tied.begin(), tied.end());
    QList<Standing> table;
    for (const int entrant : tied) {
        QMap<int, ScoreCard> meetings;
        for (const CardLine& line : m_cards[entrant]) {
            if (isGame(line) && rivals.contains(line.opponent)) {
                meetings[line.opponent] << line;
            }
        }
        Standing own{entrant};
        for (const ScoreCard& games : std::as_const(meetings)) {
            own.points += pointsOf(games) / static_cast<double>(games.size());
        }
        const qsizetype unmet = m_allHaveMet ? 0 : tied.size() - 1 - meetings.size();
        own.most = own.points + static_cast<double>(unmet);
        table << own;
    }
    std::ranges::stable_sort(table, std::greater(), &Standing::points);
    const bool allMet = std::ranges::all_of(table, [](const Standing& one) { return one.points == one.most; });
    QList<QList<int>> parts{{table[0].entrant}};
    bool isCertain = true;
    for (auto next = table.begin() + 1; next != table.end(); ++next) {
        const double reachable = std::ranges::max_element(next, table.end(), {}, &Standing::most)->most;
        isCertain = (allMet || isCertain) && (next - 1)->points > reachable;
        isCertain ? parts.append(QList{next->entrant}) : parts.last().append(next->entrant);
    }
    return parts;
}

/// Those who are still tied are compared again, among themselves.
QList<double> Merits::directEncounter(const QList<int>& tied) const
{
    QList<double> places(tied.size());
    QList<QList<int>> parts{tied};
    for (qsizetype index = 0, ahead = 0; index < parts.size();) {
        if (const QList<QList<int>> split = splitByEncounters(parts[index]); split.size() > 1) {
            parts = parts.first(index) + split + parts.sliced(index + 1);
            continue;
        }
        for (const int entrant : std::as_const(parts[index])) {
            places[tied.indexOf(entrant)] = parts.size() == 1 ? 0 : static_cast<double>(ahead + 1);
        }
        ahead += parts[index++].size();
    }
    return places;
}

} // namespace sowstone
