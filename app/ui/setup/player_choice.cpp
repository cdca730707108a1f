#include "app/ui/setup/player_choice.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "engine/search/levels.h"

namespace sowstone {

PlayerChoice::PlayerChoice(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &PlayerChoice::changed);
}

QString PlayerChoice::player() const
{
    return m_computer ? m_engine.value_or(Player{.cpu = offeredCpu()}).toString() : m_name;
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

void PlayerChoice::chooseComputer(const QString& player)
{
    setCpu(parseCpu(player.toStdString()).value_or(m_cpu));
}

void PlayerChoice::chooseEngine(const QString& name, const QString& command)
{
    m_engine = {.name = name, .engine = command};
    emit changed();
}

void PlayerChoice::setRules(const QString& rules)
{
    if (std::exchange(m_rules, rules) != rules) {
        readLadder();
    }
}

void PlayerChoice::setCpu(const Cpu& cpu)
{
    m_engine.reset();
    m_cpu = cpu;
    emit changed();
}

Cpu PlayerChoice::offeredCpu() const
{
    return m_cpu.kind == Cpu::Kind::Level ? Cpu{.strength = m_ladder.offeredFor(m_cpu.strength)} : m_cpu;
}

OpponentEntry PlayerChoice::opponent() const
{
    return m_engine ? OpponentEntry{.picture = "machine", .name = m_engine->name}
                    : OpponentEntry::of(offeredCpu());
}

void PlayerChoice::readLadder()
{
    m_ladder = Ladder::of(readRules(m_rules).value_or(Rules()));
    emit changed();
}

} // namespace sowstone
