#include "app/library/career.h"

#include "engine/rules/house_rules.h"
#include "engine/search/levels.h"

#include <numeric>

namespace sowstone {

int Career::wins() const
{
    return std::accumulate(meetings.begin(), meetings.end(), 0,
                           [](int sum, const Meeting& meeting) { return sum + meeting.wins; });
}

QStringList Career::games() const
{
    QStringList all;
    for (const Meeting& meeting : meetings) {
        all << meeting.rules;
    }
    all.removeDuplicates();
    return all;
}

int Career::stars(const QString& rules, const Cpu& cpu) const
{
    int won = 0;
    int unaided = 0;
    for (const Meeting& meeting : meetings) {
        if (meeting.rules == rules && meeting.cpu && meeting.cpu->kind == cpu.kind &&
            (cpu.kind == Cpu::Kind::Rating || (cpu.kind == Cpu::Kind::Level && meeting.cpu == cpu))) {
            won += meeting.wins;
            unaided += meeting.unaidedWins;
        }
    }
    return (won > 0 ? 1 : 0) + (unaided > 0 ? 1 : 0) + (unaided >= mostStars ? 1 : 0);
}

int Career::stars(const QString& rules) const
{
    int total = stars(rules, {.kind = Cpu::Kind::Rating});
    for (int level = 1; level <= Cpu::maxLevel; ++level) {
        total += stars(rules, {.strength = level});
    }
    return total;
}

int Career::highestBeaten(const QString& rules) const
{
    const Ladder ladder = parseRules(rules.toStdString()).map(Ladder::of).value_or(Ladder());
    int highest = 0;
    for (const Meeting& meeting : meetings) {
        if (meeting.rules == rules && meeting.cpu && meeting.wins > 0) {
            highest = std::max(highest, ladder.levelOf(*meeting.cpu));
        }
    }
    return highest;
}

} // namespace sowstone
