#include "app/settings/engine_lists.h"

#include "app/settings/ini_text.h"
#include "app/settings/settings_file.h"
#include "app/support/application.h"

#include <QDir>

#include <algorithm>
#include <set>

namespace sowstone {
namespace {

QString sectionOf(EngineList list)
{
    return list == EngineList::Allowed ? "engines" : "heldEngines";
}

QString entryKey(EngineList list, int number)
{
    return sectionOf(list) + '/' + QString::number(number);
}

/// They may have gaps, where an entry was deleted by hand.
std::set<int> entryNumbers(const QVariantMap& settings, EngineList list)
{
    std::set<int> numbers;
    for (const QString& key : settings.keys()) {
        if (key.startsWith(sectionOf(list) + '/', Qt::CaseInsensitive)) {
            numbers.insert(key.section('/', 1, 1).toInt());
        }
    }
    return numbers;
}

tl::expected<Player, QString> engineAt(const QVariantMap& settings, const QString& entry)
{
    return Player::outsideEngine(iniText(settings, entry + "/command").value_or(QString()),
                                 iniText(settings, entry + "/name").value_or(QString()));
}

tl::unexpected<QString> noScratchRoom()
{
    return tl::unexpected(QCoreApplication::translate(
                              "Engines", "The backup's settings cannot be checked, since %1 cannot be written.")
                              .arg(QDir::toNativeSeparators(QDir::tempPath())));
}

} // namespace

QList<Player> enginesIn(const QVariantMap& settings, EngineList list)
{
    QList<Player> engines;
    for (const int number : entryNumbers(settings, list)) {
        if (const auto engine = engineAt(settings, entryKey(list, number))) {
            engines << *engine;
        }
    }
    return engines;
}

void setEnginesIn(QVariantMap& settings, EngineList list, const QList<Player>& engines)
{
    for (const int number : entryNumbers(settings, list)) {
        if (engineAt(settings, entryKey(list, number))) {
            removeIniKey(settings, entryKey(list, number));
        }
    }
    const std::set<int> taken = entryNumbers(settings, list);
    for (int number = 1; const Player& engine : engines) {
        while (taken.contains(number)) {
            ++number;
        }
        const QString entry = entryKey(list, number++);
        settings.insert(entry + "/name", engine.name);
        settings.insert(entry + "/command", engine.engine.value_or(QString()));
    }
}

void placeEngine(QVariantMap& settings, const Player& engine, std::optional<EngineList> list)
{
    for (const EngineList each : {EngineList::Allowed, EngineList::Held}) {
        QList<Player> engines = enginesIn(settings, each);
        engines.removeAll(engine);
        if (each == list) {
            engines << engine;
        }
        setEnginesIn(settings, each, engines);
    }
}

tl::expected<QByteArray, QString> settingsToRestore(const QByteArray& restored)
{
    const auto content = parseIni(restored);
    if (!content) {
        return noScratchRoom();
    }
    const QList<Player> confirmed = enginesIn(SettingsFile(settingsFile()).values(), EngineList::Allowed);
    QList<Player> allowed;
    QList<Player> held;
    QVariantMap settings = content->values;
    for (const EngineList list : {EngineList::Allowed, EngineList::Held}) {
        for (const Player& engine : enginesIn(settings, list)) {
            const bool isConfirmed = std::ranges::count(confirmed, engine.engine, &Player::engine) > 0;
            (isConfirmed ? allowed : held) << engine;
        }
        removeIniKey(settings, sectionOf(list));
    }
    setEnginesIn(settings, EngineList::Allowed, allowed);
    setEnginesIn(settings, EngineList::Held, held);
    if (settings == content->values) {
        return restored; // with its comments, and any damage for the usual copy
    }
    const auto bytes = toIni(settings);
    return bytes ? tl::expected<QByteArray, QString>(*bytes) : noScratchRoom();
}

QString heldEnginesSentence()
{
    const auto count =
        static_cast<int>(enginesIn(SettingsFile(settingsFile()).values(), EngineList::Held).size());
    return count == 0 ? QString()
                      : QCoreApplication::translate("Engines",
                                                    "%Ln engine(s) are off until you allow them in Settings.",
                                                    nullptr, count);
}

} // namespace sowstone
