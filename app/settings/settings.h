#pragma once

#include "app/settings/setting.h"
#include "app/support/application.h"
#include "app/support/player.h"

#include <QObject>

namespace sowstone {

/// Declares all of a setting: its property, getter, setter and signal, its key in the file, and its kind.
#define SOWSTONE_SETTING(Type, name, setter, key, ...)                                                         \
    Q_PROPERTY(Type name READ name WRITE setter NOTIFY name##Changed)                                          \
    [[nodiscard]] Type name() const                                                                            \
    {                                                                                                          \
        return setting::__VA_ARGS__.read(m_file, key);                                                         \
    }                                                                                                          \
    void setter(const Type& value)                                                                             \
    {                                                                                                          \
        store(key, setting::__VA_ARGS__.text(value), &Settings::name##Changed);                                \
    }                                                                                                          \
    Q_SIGNAL void name##Changed();

/// The preferences of all who play here, written as they change. Keys that this version does not know are kept.
class Settings : public QObject {
    Q_OBJECT

public:
    enum Speed { Slow, Normal, Fast, Off };
    Q_ENUM(Speed)
    enum Look { DarkWood, Light, HighContrast };
    Q_ENUM(Look)

    explicit Settings(const QString& file = settingsFile(), QObject* parent = nullptr);

    /// Empty to follow the system.
    SOWSTONE_SETTING(QString, language, setLanguage, "language", LanguageCode{})
    SOWSTONE_SETTING(QString, defaultRules, setDefaultRules, "defaultRules", RulesString{"kalah"})
    SOWSTONE_SETTING(Speed, animationSpeed, setAnimationSpeed, "animationSpeed",
                     Choice<Speed>{Normal, {"slow", "normal", "fast", "off"}})
    /// The games that have been made or opened here, the newest first.
    SOWSTONE_SETTING(QStringList, ownGames, setOwnGames, "ownGames", OwnRulesList{})
    /// Those that the gallery leaves out, though the library has games of them.
    SOWSTONE_SETTING(QStringList, removedGames, setRemovedGames, "removedGames", OwnRulesList{})
    SOWSTONE_SETTING(bool, learnsGames, setLearnsGames, "learnGames", Flag{true})
    /// Whether endgame tables are built when they are first needed.
    SOWSTONE_SETTING(bool, buildsTables, setBuildsTables, tablesKey, Flag{false})
    /// The most disk that the endgame tables may take. At first it is enough for all games.
    SOWSTONE_SETTING(int, tableMegabytes, setTableMegabytes, "endgameTableMegabytes",
                     Number{1500, 1, 1'000'000})
    SOWSTONE_SETTING(Look, theme, setTheme, "look/theme", Choice<Look>{DarkWood, {"dark", "light", "contrast"}})
    SOWSTONE_SETTING(int, textPercent, setTextPercent, "look/textPercent", Number{100, 100, 200})
    SOWSTONE_SETTING(bool, reducedMotion, setReducedMotion, "look/reducedMotion", Flag{false})
    SOWSTONE_SETTING(bool, showsCounts, setShowsCounts, "look/showCounts", Flag{true})
    SOWSTONE_SETTING(bool, previewsMoves, setPreviewsMoves, "look/previewMoves", Flag{true})
    /// Whether a game's board always shows the names of its pits.
    SOWSTONE_SETTING(bool, namesPits, setNamesPits, "look/namePits", Flag{false})
    /// Whether the engine thinks along at the study's desk.
    SOWSTONE_SETTING(bool, showsEngineLines, setShowsEngineLines, "look/engineLines", Flag{true})
    /// Whether the board turns to the mover when two people play.
    SOWSTONE_SETTING(bool, turnsBoard, setTurnsBoard, "look/turnBoard", Flag{false})
    SOWSTONE_SETTING(int, volume, setVolume, "sound/volume", Number{80, 0, 100})
    SOWSTONE_SETTING(bool, muted, setMuted, "sound/muted", Flag{false})
    /// When it is neither maximised nor full screen; 0 until the player has changed it.
    SOWSTONE_SETTING(int, windowWidth, setWindowWidth, "window/width", Number{0, 0, 16384})
    SOWSTONE_SETTING(int, windowHeight, setWindowHeight, "window/height", Number{0, 0, 16384})
    SOWSTONE_SETTING(bool, maximised, setMaximised, "window/maximised", Flag{false})
    SOWSTONE_SETTING(bool, fullScreen, setFullScreen, "window/fullScreen", Flag{false})

    /// Whether the player has ever said yes or no to endgame tables.
    [[nodiscard]] bool hasAnsweredOnTables() const { return m_file.text(tablesKey).has_value(); }

    /// The outside engines that the player has added or allowed.
    [[nodiscard]] QList<Player> engines() const;
    /// Those from a backup, which are only to be shown.
    [[nodiscard]] QList<Player> heldEngines() const;
    /// Adds an engine, whether it is new or held.
    void allowEngine(const Player& engine);
    void removeEngine(const Player& engine);

    /// Reads the file again, after it has been replaced.
    void reload();

signals:
    void enginesChanged();
    /// A damaged file has been kept as a copy; or, only the first time, the file cannot be written.
    void message(const QString& sentence);

private:
    static constexpr auto tablesKey = "buildEndgameTables";

    /// Writes `text`, and emits `changed`, if it is new.
    void store(const char* key, const QString& text, void (Settings::*changed)());
    void update(SettingsFile::Change change);

    SettingsFile m_file;
};

} // namespace sowstone
