#include "app/ui/library/player_page.h"

#include "app/progress/progress.h"

#include <QLocale>

#include <algorithm>

namespace sowstone {

void PlayerPage::setName(const QString& name)
{
    m_name = name;
    refresh();
}

QString PlayerPage::trend() const
{
    if (m_history.isEmpty()) {
        return {};
    }
    return tr("%1 after %Ln rated game(s). The highest was %2.", nullptr, static_cast<int>(m_history.size()))
        .arg(qRound(m_history.back().rating))
        .arg(qRound(std::ranges::max(m_history, {}, &RatingPoint::rating).rating));
}

QString PlayerPage::rename(const QString& typed)
{
    return follow(Leaderboard(*library()).rename(m_name, typed), Player::person(typed).value_or(Player()).name);
}

QString PlayerPage::mergeInto(const QString& other)
{
    return follow(Leaderboard(*library()).merge(m_name, other), other);
}

QString PlayerPage::remove()
{
    const auto removed = Leaderboard(*library()).remove(m_name);
    return removed ? handOver({}) : removed.error();
}

QString PlayerPage::follow(const Leaderboard::Edit& edit, const QString& name)
{
    if (!edit) {
        return edit.error();
    }
    QString trouble = handOver(name);
    setName(name);
    return trouble;
}

QString PlayerPage::handOver(const QString& heir)
{
    QString trouble =
        ProgressFile().update([name = m_name, heir](Progress& progress) { progress.handOver(name, heir); });
    emit handedOver(m_name, heir);
    return trouble;
}

void PlayerPage::read(Library& library)
{
    const Leaderboard leaderboard(library);
    offerRules(leaderboard.rulesPlayed(m_name));
    const QList<Standing> standings = leaderboard.standings(rules());
    const auto found = std::ranges::find(standings, m_name, &Standing::name);
    const Standing standing = found == standings.end() ? Standing() : *found;
    showFigures(standing);

    m_history = standing.isProvisional() ? QList<RatingPoint>() : leaderboard.ratingHistory(m_name, rules());
    QList<OpponentEntry> rows;
    for (const auto& [opponent, tally] : leaderboard.headToHead(m_name, rules())) {
        rows.append({GameRowsModel::nameOf(opponent), tally.wins, tally.draws, tally.losses});
    }
    m_opponents.set(rows);
    m_others.set(nameChoices(library, m_name));
    m_games.show(library, {.player = m_name});
    emit changed();
}

void PlayerPage::showFigures(const Standing& standing)
{
    const auto number = [](int value) { return QLocale().toString(value); };
    m_figures.set({{tr("Rating"), standing.ratingText()},
                   {tr("Rank"), standing.rank == 0 ? "–" : number(standing.rank)},
                   {tr("Wins"), number(standing.tally.wins)},
                   {tr("Draws"), number(standing.tally.draws)},
                   {tr("Losses"), number(standing.tally.losses)},
                   {tr("Best score"), number(standing.bestScore)},
                   {tr("Streak"), number(standing.streak)}});
}

} // namespace sowstone
