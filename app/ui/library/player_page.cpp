#include "app/ui/library/player_page.h"

#include "app/library/game_store.h"

#include <QLocale>

#include <algorithm>

namespace sowstone {

void PlayerPage::setName(const QString& name)
{
    m_name = name;
    emit changed();
    refresh();
}

QString PlayerPage::trend() const
{
    if (m_history.isEmpty()) {
        return {};
    }
    return tr("%1 after %Ln rated game(s). The highest was %2.", nullptr, static_cast<int>(m_history.size()))
        .arg(QString::number(qRound(m_history.back().rating)),
             QString::number(qRound(std::ranges::max(m_history, {}, &RatingPoint::rating).rating)));
}

void PlayerPage::read()
{
    const auto query = [name = m_name, wanted = wantedRules()](Sql& sql) {
        const Leaderboard leaderboard(sql);
        Facts facts;
        facts.rulesPlayed = Tallies(sql).rulesPlayed(name);
        const QString rules = chosenRules(wanted, facts.rulesPlayed);
        const QList<Standing> standings = leaderboard.standings(rules);
        const auto found = std::ranges::find(standings, name, &Standing::name);
        facts.standing = found == standings.end() ? Standing() : *found;
        facts.history =
            facts.standing.isProvisional() ? QList<RatingPoint>() : leaderboard.ratingHistory(name, rules);
        facts.opponents = Tallies(sql).headToHead(name, rules);

        facts.games = GameStore(sql).idsOfPerson(name);
        return facts;
    };
    ask(query, [this](const Facts& facts) { show(facts); });
}

void PlayerPage::show(const Facts& facts)
{
    offerRules(facts.rulesPlayed);
    showFigures(facts);
    m_history = facts.history;
    QList<TallyEntry> rows;
    for (const auto& [own, opponent, tally] : facts.opponents) {
        // The matching computer has had many ratings, and is one character.
        const QString name = GameRowsModel::nameOf(opponent);
        const auto known = opponent.cpu ? std::ranges::find(rows, name, &TallyEntry::name) : rows.end();
        TallyEntry& row = known != rows.end() ? *known : rows.emplace_back(TallyEntry{name});
        row.wins += tally.wins;
        row.draws += tally.draws;
        row.losses += tally.losses;
    }
    m_opponents.set(rows);

    m_games.show(*library(), facts.games);
    emit changed();
}

void PlayerPage::showFigures(const Facts& facts)
{
    const auto number = [](int value) { return QLocale().toString(value); };
    const Standing& standing = facts.standing;
    const QList<FigureEntry> rated{{tr("Rating"), standing.shownRating()},
                                   {tr("Rank"), standing.rank == 0 ? "–" : number(standing.rank)},
                                   {tr("Games"), number(standing.tally.count())},
                                   {tr("Best score"), number(standing.bestScore)},
                                   {tr("Streak"), number(standing.streak)}};
    m_figures.set(standing.tally.count() > 0 ? rated : QList<FigureEntry>());

    Tally all;
    for (const HeadToHead& one : facts.opponents) {
        all = {all.wins + one.tally.wins, all.draws + one.tally.draws, all.losses + one.tally.losses};
    }
    m_totals.set(
        {{tr("Wins"), number(all.wins)}, {tr("Draws"), number(all.draws)}, {tr("Losses"), number(all.losses)}});
}

} // namespace sowstone
