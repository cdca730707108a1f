#include "app/ui/people/opponent_ladder.h"

#include "app/library/tallies.h"
#include "app/rating/standing.h"
#include "app/text/error_words.h"
#include "app/text/opponents.h"
#include "app/text/player_words.h"

namespace sowstone {

OpponentEntry OpponentEntry::of(const Cpu& cpu)
{
    const auto [picture, name, line] = Opponent::of(cpu);
    return {.player = Player{.cpu = cpu}.toString(),
            .level = cpu.kind == Cpu::Kind::Level ? cpu.strength : 0,
            .picture = picture,
            .name = name,
            .line = line,
            //: The computer plays as well as the person does
            .strength = cpu.kind == Cpu::Kind::Rating ? OpponentLadder::tr("Matches your skill")
                                                      : PlayerWords::strength(cpu)};
}

OpponentLadder::OpponentLadder(QObject* parent) : LibraryReader(parent)
{
    connect(this, &OpponentLadder::subjectChanged, this, [this] {
        list();
        refresh();
    });
}

OpponentEntry OpponentLadder::matching() const
{
    return entryOf(Standing().evenOpponent());
}

OpponentEntry OpponentLadder::next() const
{
    const int level = m_ladder.levelAbove(m_career.highestBeaten(m_rules));
    return level > 0 ? entryOf({.strength = level}) : OpponentEntry();
}

bool OpponentLadder::isBeginner() const
{
    return std::ranges::none_of(m_career.meetings, [](const Career::Meeting& meeting) {
        return meeting.cpu && meeting.unaidedWins > 0;
    });
}

int OpponentLadder::starsAgainst(const QString& player) const
{
    const auto cpu = parseCpu(player.toStdString());
    return cpu ? m_career.stars(m_rules, *cpu) : 0;
}

void OpponentLadder::list()
{
    m_ladder = Ladder::of(readRules(m_rules).value_or(Rules()));
    QList<OpponentEntry> rows;
    for (const int level : m_ladder.levels()) {
        rows << entryOf({.strength = level});
    }
    m_steps.set(rows);
    emit changed();
}

void OpponentLadder::read()
{
    ask([person = m_person](Sql& sql) { return Tallies(sql).career(person); },
        [this](const Career& career) {
            m_career = career;
            list();
        });
}

OpponentEntry OpponentLadder::entryOf(const Cpu& cpu) const
{
    OpponentEntry entry = OpponentEntry::of(cpu);
    entry.rating = entry.level > 0 ? m_ladder.ratingOf(cpu).value_or(0) : 0;
    entry.stars = m_career.stars(m_rules, cpu);
    return entry;
}

} // namespace sowstone
