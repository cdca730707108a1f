#include "app/ui/library/leaderboard_table.h"

#include "app/library/leaderboard.h"
#include "app/library/tallies.h"
#include "app/rating/standings_text.h"
#include "app/support/atomic_file.h"

#include <QCollator>

#include <algorithm>

namespace sowstone {
namespace {

QList<TallyEntry> entriesOf(const QList<HeadToHead>& tallies)
{
    QList<TallyEntry> rows;
    for (const auto& [name, opponent, tally] : tallies) {
        rows.append({name, tally.wins, tally.draws, tally.losses, opponent.name});
    }
    return rows;
}

int valueIn(LeaderboardTable::Column column, const Standing& standing)
{
    switch (column) {
    case LeaderboardTable::Rating:
        return -standing.rank; // the same order, with the unrated below everyone
    case LeaderboardTable::Games:
        return standing.tally.count();
    case LeaderboardTable::Wins:
        return standing.tally.wins;
    case LeaderboardTable::Draws:
        return standing.tally.draws;
    case LeaderboardTable::Losses:
        return standing.tally.losses;
    case LeaderboardTable::BestScore:
        return standing.bestScore;
    case LeaderboardTable::Streak:
        return standing.streak;
    case LeaderboardTable::Rank:
    case LeaderboardTable::Name:
        break;
    }
    return standing.rank;
}

} // namespace

void LeaderboardTable::sortBy(Column column)
{
    m_descending = column == m_column ? !m_descending : column != Rank && column != Name;
    m_column = column;
    sort();
    emit sorted();
}

QString LeaderboardTable::exportTo(const QUrl& file, Format format) const
{
    // Without the mark, Excel takes a CSV file for the local code page and garbles names.
    const QString text = format == Csv ? QChar(QChar::ByteOrderMark) + standingsAsCsv(m_standings)
                                       : standingsAsText(rules(), m_standings);
    const auto written = writeAtomically(file.toLocalFile(), text.toUtf8());
    return written ? QString() : written.error();
}

void LeaderboardTable::read()
{
    const auto query = [wanted = wantedRules()](Sql& sql) {
        const QStringList played = Tallies(sql).rulesPlayed();
        const QString rules = chosenRules(wanted, played);
        return std::tuple(played, Leaderboard(sql).standings(rules), Tallies(sql).unrated(rules),
                          Tallies(sql).rivalries());
    };
    ask(query, [this](const auto& found) {
        const auto& [played, standings, unrated, rivalries] = found;
        offerRules(played);
        m_unrated.set(entriesOf(unrated));
        m_rivalries.set(entriesOf(rivalries));
        m_standings = standings;
        sort();
    });
}

void LeaderboardTable::sort()
{
    QCollator collator;
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    const auto before = [&](const Standing& a, const Standing& b) {
        return m_column == Name ? collator(a.name, b.name) : valueIn(m_column, a) < valueIn(m_column, b);
    };
    std::stable_sort(m_standings.begin(), m_standings.end(), [&](const Standing& a, const Standing& b) {
        return m_descending ? before(b, a) : before(a, b);
    });

    QList<StandingEntry> table;
    for (const Standing& row : std::as_const(m_standings)) {
        table.append({row.rank, row.name, row.shownRating(), row.tally.count(), row.tally.wins, row.tally.draws,
                      row.tally.losses, row.bestScore, row.streak});
    }
    m_rows.set(table);
}

} // namespace sowstone
