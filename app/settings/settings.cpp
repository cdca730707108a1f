#include "app/settings/settings.h"

#include "app/rating/standing.h"
#include "app/settings/engine_lists.h"
#include "app/settings/ini_text.h"
#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/strings.h"

namespace sowstone {
namespace {

constexpr auto languageKey = "language";
constexpr auto rulesKey = "defaultRules";
constexpr auto speedKey = "animationSpeed";
constexpr auto tablesKey = "buildEndgameTables";
constexpr auto tableBudgetKey = "endgameTableMegabytes";
constexpr auto southKey = "players/south";
constexpr auto northKey = "players/north";
constexpr auto personKey = "players/person";
constexpr auto computerKey = "players/computer";
constexpr auto companionKey = "players/companion";
constexpr auto lastRulesKey = "players/rules";
constexpr auto clockKey = "players/clock";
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

/// The name of a player's own game may hold what would begin a comment.
QString rulesText(const SettingsFile& file, const QString& key)
{
    const QString whole = file.text(key).value_or(QString());
    return spellsOwnRules(whole.toStdString()) ? whole : file.word(key);
}

} // namespace

Settings::Settings(const QString& file, QObject* parent) : QObject(parent), m_file(file) {}

QString Settings::language() const
{
    return shippedLanguage(m_file.word(languageKey));
}

void Settings::setLanguage(const QString& code)
{
    store(languageKey, code, &Settings::languageChanged);
}

QString Settings::defaultRules() const
{
    return toQString(readRules(rulesText(m_file, rulesKey)).value_or(Rules()));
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
    const auto rules = readRules(rulesText(m_file, lastRulesKey));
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
    return static_cast<Speed>(m_file.choice(speedKey, speedNames(), Normal));
}

void Settings::setAnimationSpeed(Speed speed)
{
    store(speedKey, speedNames().value(speed), &Settings::animationSpeedChanged);
}

bool Settings::buildsTables() const
{
    return m_file.flag(tablesKey, false);
}

void Settings::setBuildsTables(bool builds)
{
    store(tablesKey, builds, &Settings::buildsTablesChanged);
}

bool Settings::hasAnsweredOnTables() const
{
    return m_file.text(tablesKey).has_value();
}

int Settings::tableMegabytes() const
{
    constexpr int roomForAllGames = 1500;
    return m_file.number(tableBudgetKey, 1, 1'000'000, roomForAllGames);
}

void Settings::setTableMegabytes(int megabytes)
{
    store(tableBudgetKey, megabytes, &Settings::tableMegabytesChanged);
}

QString Settings::south() const
{
    return player(southKey, {});
}

QString Settings::north() const
{
    return player(northKey, computer());
}

void Settings::rememberPlayers(const QString& south, const QString& north)
{
    const Player known{.name = person()};
    QString lastComputer = computer();
    const QString lastCompanion = companion();
    QStringList people;
    for (const QString& text : {south, north}) {
        const Player seated = Player::parse(text).value_or(Player());
        if (seated.cpu) {
            lastComputer = text;
        } else {
            people.insert(seated.isSameAs(known) ? 0 : people.size(), seated.name);
        }
    }
    store({{southKey, south},
           {northKey, north},
           {computerKey, lastComputer},
           {personKey, people.value(0, known.name)},
           {companionKey, people.value(1, lastCompanion)}});
    emit playersChanged();
}

QString Settings::person() const
{
    return firstPlayer({personKey, southKey, northKey}, true).value_or(Player()).name;
}

void Settings::setPerson(const QString& name)
{
    if (const auto named = Player::person(name)) {
        store(personKey, named->name, &Settings::playersChanged);
    }
}

void Settings::rename(const QString& name, const QString& heir)
{
    for (const char* key : {personKey, companionKey, southKey, northKey}) {
        if (Player{.name = player(key, {})}.isSameAs({.name = name})) {
            store(key, heir, &Settings::playersChanged);
        }
    }
}

QString Settings::computer() const
{
    return firstPlayer({computerKey, northKey, southKey}, false)
        .value_or(Player{.cpu = Standing().evenOpponent()})
        .toString();
}

QString Settings::companion() const
{
    return firstPlayer({companionKey, northKey, southKey}, true, {.name = person()}).value_or(Player()).name;
}

QString Settings::clock() const
{
    const auto control = parseTimeControl(m_file.word(clockKey).toStdString());
    return control ? toQString(toString(*control)) : QString();
}

void Settings::setClock(const QString& clock)
{
    store(clockKey, clock, &Settings::playersChanged);
}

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

Settings::Look Settings::theme() const
{
    return static_cast<Look>(m_file.choice(themeKey, themeNames(), DarkWood));
}

void Settings::setTheme(Look theme)
{
    store(themeKey, themeNames().value(theme), &Settings::lookChanged);
}

int Settings::textPercent() const
{
    return m_file.number(textKey, 100, 200, 100);
}

void Settings::setTextPercent(int percent)
{
    store(textKey, percent, &Settings::lookChanged);
}

bool Settings::reducedMotion() const
{
    return m_file.flag(motionKey, false);
}

void Settings::setReducedMotion(bool on)
{
    store(motionKey, on, &Settings::lookChanged);
}

bool Settings::showsCounts() const
{
    return m_file.flag(countsKey, true);
}

void Settings::setShowsCounts(bool on)
{
    store(countsKey, on, &Settings::lookChanged);
}

bool Settings::previewsMoves() const
{
    return m_file.flag(previewKey, true);
}

void Settings::setPreviewsMoves(bool on)
{
    store(previewKey, on, &Settings::lookChanged);
}

bool Settings::turnsBoard() const
{
    return m_file.flag(turnKey, false);
}

void Settings::setTurnsBoard(bool on)
{
    store(turnKey, on, &Settings::lookChanged);
}

int Settings::volume() const
{
    return m_file.number(volumeKey, 0, 100, 80);
}

void Settings::setVolume(int percent)
{
    store(volumeKey, percent, &Settings::soundChanged);
}

bool Settings::isMuted() const
{
    return m_file.flag(mutedKey, false);
}

void Settings::setMuted(bool on)
{
    store(mutedKey, on, &Settings::soundChanged);
}

QSize Settings::windowSize() const
{
    constexpr int longestSide = 16384;
    return {m_file.number(widthKey, 0, longestSide, 0), m_file.number(heightKey, 0, longestSide, 0)};
}

void Settings::setWindowSize(QSize size)
{
    if (store({{widthKey, size.width()}, {heightKey, size.height()}})) {
        emit windowChanged();
    }
}

bool Settings::isMaximised() const
{
    return m_file.flag(maximisedKey, false);
}

void Settings::setMaximised(bool on)
{
    store(maximisedKey, on, &Settings::windowChanged);
}

bool Settings::isFullScreen() const
{
    return m_file.flag(fullScreenKey, false);
}

void Settings::setFullScreen(bool on)
{
    store(fullScreenKey, on, &Settings::windowChanged);
}

void Settings::reload()
{
    m_file.reload();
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
    if (store({{key, value}})) {
        emit(this->*changed)();
    }
}

bool Settings::store(const QVariantMap& changes)
{
    if (std::ranges::all_of(changes.keys(),
                            [&](const QString& key) { return m_file.text(key) == changes[key].toString(); })) {
        return false;
    }
    update([changes](QVariantMap& values) {
        for (const auto& [key, value] : changes.asKeyValueRange()) {
            setIniText(values, key, value.toString());
        }
    });
    return true;
}

void Settings::update(SettingsFile::Change change)
{
    if (const QString sentence = m_file.update(std::move(change)); !sentence.isEmpty()) {
        emit message(sentence);
    }
}

QString Settings::player(const char* key, const QString& fallback) const
{
    const auto stored = m_file.text(key);
    return stored ? Player::parse(*stored).map(&Player::toString).value_or(fallback) : fallback;
}

std::optional<Player> Settings::firstPlayer(std::initializer_list<const char*> keys, bool isPerson,
                                            const Player& except) const
{
    for (const char* key : keys) {
        Player found = Player::parse(player(key, {})).value_or(Player());
        if (found != Player() && found.isPerson() == isPerson && !found.isSameAs(except)) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace sowstone
