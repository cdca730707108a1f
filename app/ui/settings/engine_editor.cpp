#include "app/ui/settings/engine_editor.h"

#include <QDir>

#include <algorithm>

namespace sowstone {

QString EngineEditor::problem(const QString& name, const QString& command) const
{
    const auto engine = Player::outsideEngine(command, name);
    if (!engine) {
        return engine.error();
    }
    const bool taken = std::ranges::any_of(m_settings->engines(),
                                           [&](const Player& other) { return other.isSameAs(*engine); });
    return taken ? tr("There is already an engine called %1.").arg(engine->name) : QString();
}

void EngineEditor::add(const QString& name, const QString& command)
{
    if (problem(name, command).isEmpty()) {
        m_settings->setEngines(m_settings->engines() << *Player::outsideEngine(command, name));
    }
}

void EngineEditor::remove(const QString& name)
{
    QList<Player> engines = m_settings->engines();
    engines.removeIf([&](const Player& engine) { return engine.name == name; });
    m_settings->setEngines(engines);
}

QString EngineEditor::commandFor(const QUrl& program)
{
    // Three quotes stand for one, as `QProcess::splitCommand` has it.
    return '"' + QDir::toNativeSeparators(program.toLocalFile()).replace('"', R"(""")") + '"';
}

} // namespace sowstone
