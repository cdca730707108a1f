#include "app/settings/settings.h"

#include "app/support/language.h"
#include "app/words/error_words.h"
#include "app/words/strings.h"

#include <QDir>
#include <QFileInfo>

namespace sowstone {
namespace {

constexpr int settingsVersion = 1;
constexpr auto versionKey = "version";
constexpr auto languageKey = "language";
constexpr auto rulesKey = "defaultRules";
constexpr auto speedKey = "animationSpeed";
constexpr auto tablesKey = "buildEndgameTables";
constexpr auto tableBudgetKey = "endgameTableMegabytes";
constexpr auto lastRulesKey = "players/rules";
constexpr auto clockKey = "players/clock";
constexpr auto enginesGroup = "engines";
constexpr auto previewKey = "look/previewMoves";
constexpr auto themeKey = "look/theme";
constexpr auto textKey = "look/textPercent";
constexpr auto motionKey = "look/reducedMotion";
constexpr auto countsKey = "look/showCounts";
constexpr auto turnKey = "look/turnBoard";
constexpr auto volumeKey = "sound/volume";
constexpr auto mutedKey = "sound/muted";
constexpr auto widthKey = "window/width";
constexpr auto heightKey = "window/height";
constexpr auto maximisedKey = "window/maximised";
constexpr auto fullScreenKey = "window/fullScreen";

const QStringList& speedNames()
{
    static const QStringList names{"slow", "normal", "fast", "off"};
    return names;
}

const QStringList& themeNames()
{
    static const QStringList names{"dark", "light", "contrast"};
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
    return shippedLanguage(value(languageKey).toString());
}

void Settings::setLanguage(const QString& code)
{
    store(languageKey, code, &Settings::languageChanged);
}

QString Settings::defaultRules() const
{
    // An unquoted comma, as a person would type it, makes QSettings read a list.
    return toQString(readRules(value(rulesKey).toStringList().join(',')).value_or(Variant()));
}

void Settings::setDefaultRules(const QString& rules)
{
    if (const auto parsed = readRules(rules)) {
        store(rulesKey, toQString(*parsed), &Settings::defaultRulesChanged);
        setLastRules(rules);
    }
}

QString Settings::lastRules() const
{
    const auto rules = readRules(value(lastRulesKey).toStringList().join(','));
    return rules ? toQString(*rules) : defaultRules();
}

void Settings::setLastRules(const QString& rules)
{
    if (const auto parsed = readRules(rules)) {
        store(lastRulesKey, toQString(*parsed), &Settings::lastRulesChanged);
    }
}

Settings::Speed Settings::animationSpeed() const
{
    return static_cast<Speed>(choice(speedKey, speedNames(), Normal));
}

void Settings::setAnimationSpeed(Speed speed)
{
    store(speedKey, speedNames().value(speed), &Settings::animationSpeedChanged);
}

bool Settings::buildsTables() const
{
    return flag(tablesKey, false);
}

void Settings::setBuildsTables(bool builds)
{
    store(tablesKey, builds, &Settings::buildsTablesChanged);
}

bool Settings::hasAnsweredOnTables() const
{
    return value(tablesKey).isValid();
}

int Settings::tableMegabytes() const
{
    constexpr int roomForAllGames = 1500;
    return number(tableBudgetKey, 1, 1'000'000, roomForAllGames);
}

void Settings::setTableMegabytes(int megabytes)
{
    store(tableBudgetKey, megabytes, &Settings::tableMegabytesChanged);
}

QString Settings::clock() const
{
    const auto control = parseTimeControl(value(clockKey).toStringList().join(',').toStdString());
    return control ? toQString(toString(*control)) : QString();
}

void Settings::setClock(const QString& clock)
{
    store(clockKey, clock, &Settings::playersChanged);
}

QList<Player> Settings::engines() const
{
    const auto field = [this](int number, const char* name) {
        return value(qPrintable(QString("%1/%2/%3").arg(enginesGroup, QString::number(number), name)))
            .toStringList()
            .join(',');
    };
    QList<Player> engines;
    for (int number = 1; !field(number, "command").isEmpty(); ++number) {
        if (const auto engine = Player::outsideEngine(field(number, "command"), field(number, "name"))) {
            engines << *engine;
        }
    }
    return engines;
}

void Settings::setEngines(const QList<Player>& engines)
{
    m_file.remove(enginesGroup);
    for (int number = 0; const Player& engine : engines) {
        const QString group = QString("%1/%2/").arg(enginesGroup, QString::number(++number));
        m_file.setValue(group + "name", engine.name);
        m_file.setValue(group + "command", *engine.engine);
    }
    write();
    emit enginesChanged();
}

Settings::Look Settings::theme() const
{
    return static_cast<Look>(choice(themeKey, themeNames(), DarkWood));
}

void Settings::setTheme(Look theme)
{
    store(themeKey, themeNames().value(theme), &Settings::lookChanged);
}

int Settings::textPercent() const
{
    return number(textKey, 100, 200, 100);
}

void Settings::setTextPercent(int percent)
{
    store(textKey, percent, &Settings::lookChanged);
}

bool Settings::reducedMotion() const
{
    return flag(motionKey, false);
}

void Settings::setReducedMotion(bool on)
{
    store(motionKey, on, &Settings::lookChanged);
}

bool Settings::showsCounts() const
{
    return flag(countsKey, true);
}

void Settings::setShowsCounts(bool on)
{
    store(countsKey, on, &Settings::lookChanged);
}

bool Settings::previewsMoves() const
{
    return flag(previewKey, true);
}

void Settings::setPreviewsMoves(bool on)
{
    store(previewKey, on, &Settings::lookChanged);
}

bool Settings::turnsBoard() const
{
    return flag(turnKey, false);
}

void Settings::setTurnsBoard(bool on)
{
    store(turnKey, on, &Settings::lookChanged);
}

int Settings::volume() const
{
    return number(volumeKey, 0, 100, 80);
}

void Settings::setVolume(int percent)
{
    store(volumeKey, percent, &Settings::soundChanged);
}

bool Settings::isMuted() const
{
    return flag(mutedKey, false);
}

void Settings::setMuted(bool on)
{
    store(mutedKey, on, &Settings::soundChanged);
}

QSize Settings::windowSize() const
{
    constexpr int longestSide = 16384;
    return {number(widthKey, 0, longestSide, 0), number(heightKey, 0, longestSide, 0)};
}

void Settings::setWindowSize(QSize size)
{
    store(widthKey, size.width(), &Settings::windowChanged);
    store(heightKey, size.height(), &Settings::windowChanged);
}

bool Settings::isMaximised() const
{
    return flag(maximisedKey, false);
}

void Settings::setMaximised(bool on)
{
    store(maximisedKey, on, &Settings::windowChanged);
}

bool Settings::isFullScreen() const
{
    return flag(fullScreenKey, false);
}

void Settings::setFullScreen(bool on)
{
    store(fullScreenKey, on, &Settings::windowChanged);
}

void Settings::reload()
{
    m_file.sync();
    for (const auto changed :
         {&Settings::languageChanged, &Settings::defaultRulesChanged, &Settings::animationSpeedChanged,
          &Settings::buildsTablesChanged, &Settings::playersChanged, &Settings::enginesChanged,
          &Settings::lookChanged, &Settings::soundChanged, &Settings::windowChanged,
          &Settings::lastRulesChanged, &Settings::tableMegabytesChanged}) {
        emit(this->*changed)();
    }
}

void Settings::store(const char* key, const QVariant& value, void (Settings::*changed)())
{
    if (m_file.contains(key) && m_file.value(key).toString() == value.toString()) {
        return;
    }
    m_file.setValue(key, value.toString());
    write();
    emit(this->*changed)();
}

void Settings::write()
{
    if (!m_file.contains(versionKey)) {
        m_file.setValue(versionKey, settingsVersion);
    }
    m_file.sync();
    if (m_file.status() == QSettings::AccessError && !std::exchange(m_failureSaid, true)) {
        emit saveFailed(tr("Settings cannot be written to %1, so they last only until you quit.")
                            .arg(QDir::toNativeSeparators(m_file.fileName())));
    }
}

QVariant Settings::value(const char* key) const
{
    if (!m_file.contains(key)) {
        for (const QString& typed : m_file.allKeys()) {
            if (typed.compare(key, Qt::CaseInsensitive) == 0) {
                return m_file.value(typed);
            }
        }
    }
    return m_file.value(key);
}

bool Settings::flag(const char* key, bool fallback) const
{
    static const QStringList offAndOn{"false", "true", "0", "1", "no", "yes", "off", "on"};
    return choice(key, offAndOn, fallback ? 1 : 0) % 2 == 1;
}

int Settings::number(const char* key, int least, int most, int fallback) const
{
    bool isNumber = false;
    const int read = value(key).toInt(&isNumber);
    return isNumber ? std::clamp(read, least, most) : fallback;
}

int Settings::choice(const char* key, const QStringList& names, int fallback) const
{
    const auto index = names.indexOf(value(key).toString().toLower());
    return index < 0 ? fallback : static_cast<int>(index);
}

} // namespace sowstone
