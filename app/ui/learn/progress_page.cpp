#include "app/ui/learn/progress_page.h"

#include "app/library/tallies.h"
#include "app/support/follow.h"
#include "app/text/error_words.h"
#include "app/text/game_words.h"

namespace sowstone {

void ProgressPage::setLearning(Learning* learning)
{
    follow(m_learning, learning, this);
    if (m_learning) {
        connect(m_learning, &Learning::changed, this, &ProgressPage::read);
        connect(&m_learning->overview(), &LibraryReader::answered, this, &ProgressPage::read);
        read();
    }
}

bool ProgressPage::isEmpty() const
{
    return m_games.rowCount() == 0 && m_figures.rowCount() == 0 &&
           (m_badges.rowCount() == 0 || !m_badges.at(0).earned);
}

void ProgressPage::read()
{
    const auto query = [person = m_learning->person()](Sql& sql) { return Tallies(sql).career(person); };
    m_learning->library().read(this, query, [this](const Career& career) {
        listFigures(career);
        listBadges(career);
        listGames(career);
        m_loaded = true;
        emit changed();
    });
}

void ProgressPage::listFigures(const Career& career)
{
    const PuzzleRecord& record = m_learning->record();
    QList<FigureEntry> rows;
    const auto run = [](int days) { return days > 1 ? days : 0; }; // one day is none
    for (const auto& [label, count] : {std::pair(tr("Games won"), career.wins()),
                                       {tr("Puzzles solved at the first try"), record.solved},
                                       {tr("Days in a row"), run(m_learning->streak())},
                                       {tr("Longest run of days"), run(record.bestStreak)}}) {
        if (count > 0) {
            rows.append({label, QLocale().toString(count)});
        }
    }
    if (!record.standing().isProvisional()) {
        rows.append({tr("Puzzle rating"), record.standing().shownRating()});
    }
    m_figures.set(rows);
}

void ProgressPage::listBadges(const Career& career)
{
    QList<BadgeEntry> rows = Badges::of(career, m_learning->progress());
    const auto unearned = std::ranges::stable_partition(rows, &BadgeEntry::earned);
    rows.resize(rows.size() - std::max<qsizetype>(std::ssize(unearned) - 1, 0));
    m_badges.set(rows);
}

void ProgressPage::listGames(const Career& career)
{
    QList<CourseEntry> rows;
    for (const QString& text : career.games()) {
        if (const auto rules = readRules(text)) {
            rows.append(
                {text, GameWords::title(*rules), GameWords::nearest(*rules).origin, career.stars(text)});
        }
    }
    m_games.set(rows);
}

} // namespace sowstone
