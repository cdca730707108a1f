#include "app/storage/settings.h"

#include "app/common/language.h"
#include "app/common/player.h"
#include "app/words/error_words.h"
#include "app/words/strings.h"

#include <QDir>
#include <QFileInfo>

namespace sowstone {
namespace {

constexpr int formatVersion = 1;
constexpr auto versionKey = "version";
constexpr auto languageKey = "language";
constexpr auto rulesKey = "defaultRules";
constexpr auto speedKey = "animationSpeed";
constexpr auto tablesKey = "buildEndgameTables";
constexpr auto southKey = "players/south";
constexpr auto northKey = "players/north";

const QStringList& speedNames()
{
    static const QStringList names{"slow", "normal", "fast", "off"};
    return names;
}

} // namespace

Settings::Settings(const QString& file, QObject* parent) : QObject(parent), m_file(file, QSettings::IniFormat)
{
    // The next change rewrites the file without the lines that could not be read.
    if (m_file.status() == QSettings::FormatError) {
        QFile::copy(file, file + ".damaged");
    }
}

QString Settings::language() const
{
    return shippedLanguage(m_file.value(languageKey).toString());
}

void Settings::setLanguage(const QString& code)
{
    if (store(languageKey, code)) {
        emit languageChanged();
    }
}

QString Settings::defaultRules() const
{
    // An unquoted comma, as a person would type it, makes QSettings read a list.
    return toQString(readRules(m_file.value(rulesKey).toStringList().join(',')).value_or(games().front()));
}

void Settings::setDefaultRules(const QString& rules)
{
    if (const auto parsed = readRules(rules); parsed && store(rulesKey, toQString(*parsed))) {
        emit defaultRulesChanged();
    }
}

Settings::Speed Settings::animationSpeed() const
{
    const auto index = speedNames().indexOf(m_file.value(speedKey).toString());
    return index < 0 ? Normal : static_cast<Speed>(index);
}

void Settings::setAnimationSpeed(Speed speed)
{
    if (store(speedKey, speedNames().value(speed))) {
        emit animationSpeedChanged();
    }
}

bool Settings::buildsTables() const
{
    return m_file.value(tablesKey, true).toBool();
}

void Settings::setBuildsTables(bool builds)
{
    if (store(tablesKey, builds ? "true" : "false")) {
        emit buildsTablesChanged();
    }
}

QString Settings::south() const
{
    return player(southKey, {});
}

QString Settings::north() const
{
    return player(northKey, Player{.cpu = Cpu{}}.toString());
}

void Settings::rememberPlayers(const QString& south, const QString& north)
{
    const bool southChanged = store(southKey, south);
    if (store(northKey, north) || southChanged) {
        emit playersChanged();
    }
}

bool Settings::store(const char* key, const QString& value)
{
    if (m_file.contains(key) && m_file.value(key).toString() == value) {
        return false;
    }
    if (!m_file.contains(versionKey)) {
        m_file.setValue(versionKey, formatVersion);
    }
    m_file.setValue(key, value);
    m_file.sync();
    if (m_file.status() == QSettings::AccessError && !std::exchange(m_failureSaid, true)) {
        emit saveFailed(tr("Settings cannot be written to %1, so they last only until you quit.")
                            .arg(QDir::toNativeSeparators(m_file.fileName())));
    }
    return true;
}

QString Settings::player(const char* key, const QString& fallback) const
{
    return Player::parse(m_file.value(key, fallback).toString()).map(&Player::toString).value_or(fallback);
}

} // namespace sowstone
