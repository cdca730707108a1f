#include "app/ui/learn/progress_page.h"

#include "app/library/leaderboard.h"
#include "app/library/tallies.h"
#include "app/support/follow.h"
#include "app/text/game_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"

namespace sowstone {

void ProgressPage::setLearning(Learning* learning)
{
    follow(m_learning, learning, this);
    if (m_learning) {
        connect(m_learning, &Learning::changed, this, &ProgressPage::read);
        read();
    }
}

void ProgressPage::read()
{
    const auto query = [person = m_learning->person()](Sql& sql) {
        return std::pair(Tallies(sql).winsOf(person), Leaderboard(sql).levelsBeaten(person));
    };
    m_learning->library().read(this, query, [this](const std::pair<int, QMap<QString, int>>& found) {
        const PuzzleRecord& record = m_learning->record();
        const auto number = [](int value) { return QLocale().toString(value); };
        m_figures.set({{tr("Games won"), number(found.first)},
                       {tr("Days in a row"), number(m_learning->streak())},
                       {tr("Longest run of days"), number(record.bestStreak)},
                       {tr("Puzzle rating"), record.ratingText()},
                       {tr("Puzzles solved at the first try"), number(record.solved)}});
        listGames(found.second);
    });
}

void ProgressPage::listGames(const QMap<QString, int>& beaten)
{
    QList<CourseEntry> rows;
    for (const GameWords::Named& named : GameWords::namedRules()) {
        const QString rules = toQString(named.rules);
        const int level = beaten.value(rules);
        rows.append({rules, named.name,
                     level == 0 ? tr("None yet") : PlayerWords::strength({.strength = level}), level,
                     Cpu::maxLevel});
    }
    std::ranges::stable_sort(rows, std::greater(), &CourseEntry::done);
    m_games.set(rows);
}

} // namespace sowstone
