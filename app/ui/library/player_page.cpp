#include "app/ui/library/player_page.h"

#include "app/library/game_store.h"
#include "app/progress/progress.h"
#include "app/text/strings.h"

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

void PlayerPage::rename(const QString& typed)
{
    edit([name = m_name, typed](People people) { return people.rename(name, typed); },
         Player::person(typed).value_or(Player()).name);
}

void PlayerPage::mergeInto(const QString& other)
{
    edit([name = m_name, other](People people) { return people.merge(name, other); }, other);
}

void PlayerPage::remove()
{
    edit([name = m_name](People people) { return people.remove(name); }, {});
}

void PlayerPage::edit(const std::function<People::Edit(People)>& change, const QString& heir)
{
    // The progress and the settings must follow the library even if this page has been left by then.
    const auto follow = [page = QPointer(this), library = library(), name = m_name,
                         heir](const People::Edit& done) {
        QString problem = errorOf(done);
        if (done) {
            problem =
                ProgressFile().update([name, heir](Progress& progress) { progress.handOver(name, heir); });
            emit library->personRenamed(name, heir);
        }
        if (page && done && !heir.isEmpty()) {
            page->setName(heir);
        }
        if (page) {
            emit page->edited(problem);
        }
    };
    library()->write(library(), [change](Sql& sql) { return change(People(sql)); }, follow);
}

void PlayerPage::read()
{
    const auto query = [name = m_name, wanted = wantedRules()](Sql& sql) {
        const Leaderboard leaderboard(sql);
        Facts facts;
        facts.rulesPlayed = leaderboard.rulesPlayed(name);
        const QString rules = chosenRules(wanted, facts.rulesPlayed);
        const QList<Standing> standings = leaderboard.standings(rules);
        const auto found = std::ranges::find(standings, name, &Standing::name);
        facts.standing = found == standings.end() ? Standing() : *found;
        facts.history =
            facts.standing.isProvisional() ? QList<RatingPoint>() : leaderboard.ratingHistory(name, rules);
        facts.opponents = leaderboard.headToHead(name, rules);
        facts.names = People(sql).names();
        facts.games = GameStore(sql).idsOfPerson(name);
        return facts;
    };
    ask(query, [this](const Facts& facts) { show(facts); });
}

void PlayerPage::show(const Facts& facts)
{
    offerRules(facts.rulesPlayed);
    showFigures(facts.standing);
    m_history = facts.history;
    QList<OpponentEntry> rows;
    for (const auto& [opponent, tally] : facts.opponents) {
        rows.append({GameRowsModel::nameOf(opponent), tally.wins, tally.draws, tally.losses});
    }
    m_opponents.set(rows);
    m_others.set(nameChoices(facts.names, m_name));
    m_games.show(*library(), facts.games);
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
