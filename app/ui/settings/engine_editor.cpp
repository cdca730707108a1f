#include "app/ui/settings/engine_editor.h"

#include "app/support/follow.h"

#include <QDir>

#include <algorithm>

namespace sowstone {
namespace {

/// Spells out each character that has no ink, breaks the line or turns the text around, as `<U+202E>`.
QString withNothingHidden(const QString& command)
{
    QString shown;
    for (const char32_t code : command.toUcs4()) {
        const bool isSeen = code == ' ' || (QChar::isPrint(code) && !QChar::isSpace(code));
        shown += isSeen ? QString::fromUcs4(&code, 1)
                        : "<U+" + QString::number(code, 16).toUpper().rightJustified(4, '0') + '>';
    }
    return shown;
}

} // namespace

void EngineEditor::setSettings(Settings* settings)
{
    follow(m_settings, settings, this);
    if (settings != nullptr) {
        connect(settings, &Settings::enginesChanged, this, &EngineEditor::listHeld);
    }
    listHeld();
    emit settingsChanged();
}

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
        m_settings->allowEngine(*Player::outsideEngine(command, name));
    }
}

void EngineEditor::remove(const QString& name, const QString& command)
{
    m_settings->removeEngine({.name = name, .engine = command});
}

QString EngineEditor::allowHeld(int row)
{
    const Player engine = m_heldEngines.value(row);
    QString refusal = problem(engine.name, engine.engine.value_or(QString()));
    if (refusal.isEmpty()) {
        m_settings->allowEngine(engine);
    }
    return refusal;
}

void EngineEditor::removeHeld(int row)
{
    m_settings->removeEngine(m_heldEngines.value(row));
}

void EngineEditor::listHeld()
{
    m_heldEngines = m_settings ? m_settings->heldEngines() : QList<Player>();
    QList<ChoiceEntry> rows;
    for (const Player& engine : std::as_const(m_heldEngines)) {
        rows.append({.value = withNothingHidden(engine.engine.value_or(QString())), .title = engine.name});
    }
    m_held.set(rows);
}

QString EngineEditor::commandFor(const QUrl& program)
{
    // Three quotes stand for one, as `QProcess::splitCommand` has it.
    return '"' + QDir::toNativeSeparators(program.toLocalFile()).replace('"', R"(""")") + '"';
}

} // namespace sowstone
