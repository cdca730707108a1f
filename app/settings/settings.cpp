#include "app/settings/settings.h"

#include "app/settings/engine_lists.h"
#include "app/settings/ini_text.h"

#include <QMetaProperty>

namespace sowstone {

Settings::Settings(const QString& file, QObject* parent) : QObject(parent), m_file(file) {}

QList<Player> Settings::engines() const
{
    return enginesIn(m_file.values(), EngineList::Allowed);
}

QList<Player> Settings::heldEngines() const
{
    return enginesIn(m_file.values(), EngineList::Held);
}

void Settings::allowEngine(const Player& engine)
{
    update([engine](QVariantMap& values) { placeEngine(values, engine, EngineList::Allowed); });
    emit enginesChanged();
}

void Settings::removeEngine(const Player& engine)
{
    update([engine](QVariantMap& values) { placeEngine(values, engine, std::nullopt); });
    emit enginesChanged();
}

void Settings::reload()
{
    m_file.reload();
    for (int index = staticMetaObject.propertyOffset(); index < staticMetaObject.propertyCount(); ++index) {
        staticMetaObject.property(index).notifySignal().invoke(this);
    }
    emit enginesChanged();
}

void Settings::store(const char* key, const QString& text, void (Settings::*changed)())
{
    if (m_file.text(key) != text) {
        update([key, text](QVariantMap& values) { setIniText(values, key, text); });
        emit(this->*changed)();
    }
}

void Settings::update(SettingsFile::Change change)
{
    if (const QString sentence = m_file.update(std::move(change)); !sentence.isEmpty()) {
        emit message(sentence);
    }
}

} // namespace sowstone
