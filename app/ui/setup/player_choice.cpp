#include "app/ui/setup/player_choice.h"

#include "app/support/language.h"
#include "app/text/player_words.h"
#include "engine/search/levels.h"

namespace sowstone {

PlayerChoice::PlayerChoice(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &PlayerChoice::translate);
    translate();
}

QString PlayerChoice::player() const
{
    return m_computer ? m_engine.value_or(Player{.cpu = m_cpu}).toString() : m_name;
}

void PlayerChoice::setPlayer(const QString& player)
{
    if (const auto parsed = Player::parse(player)) {
        m_computer = parsed->cpu.has_value();
        m_cpu = parsed->cpu.value_or(m_cpu);
        m_name = m_computer ? m_name : parsed->name;
        emit changed();
    }
}

void PlayerChoice::chooseEngine(const QString& name, const QString& command)
{
    m_engine = {.name = name, .engine = command};
    emit changed();
}

void PlayerChoice::setCpu(const Cpu& cpu)
{
    m_engine.reset();
    m_cpu = cpu;
    emit changed();
}

QString PlayerChoice::strength() const
{
    if (isMatching()) {
        //: The computer plays as well as the person does
        return tr("Matches your skill");
    }
    return m_engine ? m_engine->name : PlayerWords::strength(m_cpu);
}

void PlayerChoice::translate()
{
    QList<LevelEntry> rows;
    for (int level = 1; level <= Cpu::maxLevel; ++level) {
        rows.append({level, PlayerWords::levelName(level), PlayerWords::levelLine(level), levelRating(level)});
    }
    m_levels.set(rows);
    emit changed();
}

} // namespace sowstone
